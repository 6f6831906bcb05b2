; Installs for one user, so it needs no administrator. packaging/windows defines VERSION, FILES and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
Name "Jeddak"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Jeddak"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Jeddak"
VIAddVersionKey FileDescription "Jeddak's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Jeddak"
!define MUI_ICON "jeddak.ico"
!define MUI_UNICON "jeddak.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\jeddak.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Jeddak will be removed. Your games, characters and adventures stay where they are."
!include MUI2.nsh
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
  SetOutPath "$INSTDIR"
  File "${FILES}/jeddak.exe"
  File "${FILES}/Licences.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; Minimised, the console that lives for a moment as the program starts is not seen.
  CreateShortcut "$SMPROGRAMS\Jeddak.lnk" "$INSTDIR\jeddak.exe" "" "" 0 SW_SHOWMINIMIZED
  WriteRegStr HKCU "${LISTING}" DisplayName "Jeddak"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\jeddak.exe"
  WriteRegStr HKCU "${LISTING}" Publisher "The Jeddak developers"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; It deletes only what was installed, by name.
Section Uninstall
  Delete "$INSTDIR\jeddak.exe"
  Delete "$INSTDIR\Licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Jeddak.lnk"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
