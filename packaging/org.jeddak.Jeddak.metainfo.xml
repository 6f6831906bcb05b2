<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.jeddak.Jeddak</id>
  <name>Jeddak</name>
  <summary>Narrate the John Carter of Mars role-playing game</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Jeddak guides the narrator through an adventure at a real table, with no book open. It says what to ask the
      players, suggests what the foes do, and keeps the battle map and the log.
    </p>
    <p>
      Between games it makes characters, encounters and adventures, and prints them. It is an unofficial fan tool, and
      works offline.
    </p>
  </description>
  <launchable type="desktop-id">jeddak.desktop</launchable>
  <provides>
    <binary>jeddak</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
