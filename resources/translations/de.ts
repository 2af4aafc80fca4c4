<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AchievementCard</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Reward: %1</source>
        <translation>Belohnung: %1</translation>
    </message>
    <message>
        <source>Earned on %1</source>
        <translation>Errungen am %1</translation>
    </message>
</context>
<context>
    <name>AchievementDetail</name>
    <message>
        <source>Reward: %1</source>
        <translation>Belohnung: %1</translation>
    </message>
    <message>
        <source>Earned on %1</source>
        <translation>Errungen am %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin to the HUD</source>
        <translation>Im Spiel anheften</translation>
    </message>
    <message>
        <source>Follows: %1</source>
        <translation>Folgt auf: %1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen …</translation>
    </message>
    <message>
        <source>There is no such achievement.</source>
        <translation>Diesen Erfolg gibt es nicht.</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Bedingungen</translation>
    </message>
</context>
<context>
    <name>AchievementTreeView</name>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
</context>
<context>
    <name>Achievements</name>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Errungen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>Alle Kategorien</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>Nächste zuerst</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>By points</source>
        <translation>Nach Punkten</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Namen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen …</translation>
    </message>
    <message>
        <source>This game has no achievements.</source>
        <translation>Dieses Spiel hat keine Erfolge.</translation>
    </message>
    <message>
        <source>Nothing here matches. Try another search or category.</source>
        <translation>Hier passt nichts. Versuch eine andere Suche oder Kategorie.</translation>
    </message>
    <message>
        <source>Nothing is under way yet. Play on, and your progress shows here.</source>
        <translation>Noch ist nichts begonnen. Spiel weiter, dann steht hier dein Fortschritt.</translation>
    </message>
    <message>
        <source>You have begun them all.</source>
        <translation>Du hast alle begonnen.</translation>
    </message>
    <message>
        <source>Nothing is earned yet. The first is rarely far away.</source>
        <translation>Noch ist nichts errungen. Der erste Erfolg ist selten weit.</translation>
    </message>
</context>
<context>
    <name>AchievementsButton</name>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
</context>
<context>
    <name>BackupDialog</name>
    <message>
        <source>There is no backup yet.</source>
        <translation>Es gibt noch keine Sicherung.</translation>
    </message>
    <message>
        <source>Pick one to put your achievements and records back. The present ones are kept as another backup.</source>
        <translation>Wähle eine, um deine Erfolge und Rekorde wiederherzustellen. Die jetzigen bleiben als weitere Sicherung erhalten.</translation>
    </message>
    <message>
        <source>Pick one to go back to. The present state is kept as another backup.</source>
        <translation>Wähle eine, um zu ihr zurückzukehren. Der jetzige Stand bleibt als weitere Sicherung erhalten.</translation>
    </message>
    <message>
        <source>Last good copy</source>
        <translation>Letzte intakte Kopie</translation>
    </message>
    <message>
        <source>Before an update</source>
        <translation>Vor einem Update</translation>
    </message>
    <message>
        <source>Before restoring</source>
        <translation>Vor dem Wiederherstellen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>BindingTable</name>
    <message>
        <source>Keys and mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Touch</translation>
    </message>
    <message>
        <source>%1 on the keyboard: %2</source>
        <translation>%1 auf der Tastatur: %2</translation>
    </message>
    <message>
        <source>%1 on the gamepad: %2</source>
        <translation>%1 auf dem Gamepad: %2</translation>
    </message>
    <message>
        <source>A button for %1 on a touch screen</source>
        <translation>Eine Taste für %1 auf dem Touchscreen</translation>
    </message>
    <message>
        <source>Reset the controls</source>
        <translation>Steuerung zurücksetzen</translation>
    </message>
    <message>
        <source>Press the new input for “%1”</source>
        <translation>Drücke die neue Taste für „%1“</translation>
    </message>
    <message>
        <source>Esc, Start or another device cancels.</source>
        <translation>Esc, Start oder ein anderes Gerät bricht ab.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>Compass</name>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ControlsCard</name>
    <message>
        <source>Click to play</source>
        <translation>Zum Spielen klicken</translation>
    </message>
</context>
<context>
    <name>Cooldown</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>CriterionLine</name>
    <message>
        <source>any of these</source>
        <translation>eines davon</translation>
    </message>
    <message>
        <source>all of these</source>
        <translation>alles davon</translation>
    </message>
    <message>
        <source>%1, within %2 s</source>
        <translation>%1, in %2 s</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
</context>
<context>
    <name>DebugOverlay</name>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blick</translation>
    </message>
    <message>
        <source>%1 (yaw %2°, pitch %3°)</source>
        <translation>%1 (Drehung %2°, Neigung %3°)</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>Biom</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>sky %1, block %2</source>
        <translation>Himmel %1, Block %2</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source> at %1, %2, %3</source>
        <translation> bei %1, %2, %3</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>day %1, %2:%3</source>
        <translation>Tag %1, %2:%3</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>%1 a second, longest %2 ms</source>
        <translation>%1 pro Sekunde, längstes %2 ms</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>%L1 triangles in %2 batches</source>
        <translation>%L1 Dreiecke in %2 Stapeln</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>%1 loaded, %2 to come</source>
        <translation>%1 geladen, %2 ausstehend</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>%1, longest %2 ms</source>
        <translation>%1, längster %2 ms</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entitäten</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
</context>
<context>
    <name>Dialogue</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>FolderBrowser</name>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>↑ Up to %1</source>
        <translation>↑ Hinauf zu %1</translation>
    </message>
    <message>
        <source>%1 (a game)</source>
        <translation>%1 (ein Spiel)</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Quick move</source>
        <translation>Schnell verschieben</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Bundled</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
</context>
<context>
    <name>GameOver</name>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Back to the checkpoint</source>
        <translation>Zurück zum Kontrollpunkt</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>GameShell</name>
    <message>
        <source>Only a game of your own can keep a scenario.</source>
        <translation>Nur ein eigenes Spiel kann ein Szenario behalten.</translation>
    </message>
    <message>
        <source>Saved the scenario “%1”</source>
        <translation>Szenario „%1“ gespeichert</translation>
    </message>
    <message>
        <source>The game cannot be saved. %1</source>
        <translation>Das Spiel lässt sich nicht speichern. %1</translation>
    </message>
    <message>
        <source>Gamepad connected</source>
        <translation>Gamepad verbunden</translation>
    </message>
    <message>
        <source>Gamepad disconnected</source>
        <translation>Gamepad getrennt</translation>
    </message>
    <message>
        <source>The world cannot be opened</source>
        <translation>Die Welt lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>Das Spiel lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>The screen %1 cannot be shown</source>
        <translation>Der Bildschirm %1 lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Your game&apos;s files are in %1</source>
        <translation>Die Dateien deines Spiels liegen in %1</translation>
    </message>
    <message>
        <source>The game cannot be saved</source>
        <translation>Das Spiel lässt sich nicht speichern</translation>
    </message>
    <message>
        <source>If you quit again, all since the last save is lost.</source>
        <translation>Wenn du noch einmal beendest, geht alles seit dem letzten Speichern verloren.</translation>
    </message>
    <message>
        <source>%1: playtest (F5 returns)</source>
        <translation>%1: Testspiel (F5 kehrt zurück)</translation>
    </message>
    <message>
        <source>The backup has been restored.</source>
        <translation>Die Sicherung wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>The mouse cannot turn the view freely, since Wayland does not let it be moved. Install Xwayland, or use a gamepad.</source>
        <translation>Die Maus kann den Blick nicht frei drehen, weil Wayland sie nicht bewegen lässt. Installiere Xwayland oder nimm ein Gamepad.</translation>
    </message>
</context>
<context>
    <name>HealthMeter</name>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>You died</source>
        <translation>Du bist gestorben</translation>
    </message>
    <message>
        <source>: %1 of %2 slots used</source>
        <translation>: %1 von %2 Plätzen belegt</translation>
    </message>
    <message>
        <source>Fullness</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>This needs a better tool, or it drops nothing</source>
        <translation>Ohne besseres Werkzeug gibt es hier nichts</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
</context>
<context>
    <name>ImageBar</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>D-pad ↑</source>
        <translation>Kreuz ↑</translation>
    </message>
    <message>
        <source>D-pad ↓</source>
        <translation>Kreuz ↓</translation>
    </message>
    <message>
        <source>D-pad ←</source>
        <translation>Kreuz ←</translation>
    </message>
    <message>
        <source>D-pad →</source>
        <translation>Kreuz →</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfg</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>Linke Maustaste</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Rechte Maustaste</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>Mittlere Maustaste</translation>
    </message>
    <message>
        <source>Back button</source>
        <translation>Zurück-Taste</translation>
    </message>
    <message>
        <source>Forward button</source>
        <translation>Vorwärts-Taste</translation>
    </message>
    <message>
        <source>Wheel up</source>
        <translation>Mausrad auf</translation>
    </message>
    <message>
        <source>Wheel down</source>
        <translation>Mausrad ab</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Nach oben sehen</translation>
    </message>
    <message>
        <source>Look down</source>
        <translation>Nach unten sehen</translation>
    </message>
    <message>
        <source>Look left</source>
        <translation>Nach links sehen</translation>
    </message>
    <message>
        <source>Look right</source>
        <translation>Nach rechts sehen</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Benutzen</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Ducken</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Pick block</source>
        <translation>Block wählen</translation>
    </message>
    <message>
        <source>Next slot</source>
        <translation>Nächster Platz</translation>
    </message>
    <message>
        <source>Previous slot</source>
        <translation>Voriger Platz</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Nächste Reihe</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>Vorige Reihe</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Feststelltaste</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
</context>
<context>
    <name>Inventory</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Rezepte</translation>
    </message>
</context>
<context>
    <name>InventoryHelp</name>
    <message>
        <source>Click: put down. Right click: put one down. Outside: drop.</source>
        <translation>Klick: ablegen. Rechtsklick: eines ablegen. Außerhalb: fallen lassen.</translation>
    </message>
    <message>
        <source>Drag or click: move. Right click: half, or craft all. Shift and click: quick move.</source>
        <translation>Ziehen oder klicken: verschieben. Rechtsklick: die Hälfte, oder alles herstellen. Umschalt und Klick: schnell verschieben.</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Herstellen</translation>
    </message>
    <message>
        <source>Put down</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Put one down</source>
        <translation>Eines ablegen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Craft all</source>
        <translation>Alles herstellen</translation>
    </message>
    <message>
        <source>Quick move</source>
        <translation>Schnell verschieben</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fallen lassen</translation>
    </message>
</context>
<context>
    <name>ItemSlot</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Neues Spiel …</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Mein Spiel</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen …</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Its folder is made in</source>
        <translation>Sein Ordner entsteht in</translation>
    </message>
    <message>
        <source>Open a game&apos;s folder</source>
        <translation>Den Ordner eines Spiels öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>What the list shows</source>
        <translation>Was die Liste zeigt</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>New game from “%1”</source>
        <translation>Neues Spiel aus „%1“</translation>
    </message>
    <message>
        <source>Only play the template</source>
        <translation>Die Vorlage nur spielen</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Loading</source>
        <translation>Wird geladen</translation>
    </message>
    <message>
        <source>Building the ground…</source>
        <translation>Das Gelände entsteht …</translation>
    </message>
    <message>
        <source>Opening the world…</source>
        <translation>Die Welt wird geöffnet …</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The game cannot be saved. %1</source>
        <translation>Das Spiel lässt sich nicht speichern. %1</translation>
    </message>
    <message>
        <source>This world has no file, and is not saved.</source>
        <translation>Diese Welt hat keine Datei und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Back to the checkpoint</source>
        <translation>Zurück zum Kontrollpunkt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Speichern und verlassen</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Ohne Speichern verlassen</translation>
    </message>
    <message>
        <source>Go back to the checkpoint?</source>
        <translation>Zurück zum Kontrollpunkt?</translation>
    </message>
    <message>
        <source>All that you have done since then is undone.</source>
        <translation>Alles, was du seitdem getan hast, wird rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Editor (F5)</source>
        <translation>Editor (F5)</translation>
    </message>
</context>
<context>
    <name>PickupFeed</name>
    <message>
        <source>+%1 %2</source>
        <translation>+%1 %2</translation>
    </message>
</context>
<context>
    <name>PipMeter</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>PlayTime</name>
    <message>
        <source>%1 min played</source>
        <translation>%1 Min. gespielt</translation>
    </message>
    <message>
        <source>%1 h %2 min played</source>
        <translation>%1 Std. %2 Min. gespielt</translation>
    </message>
</context>
<context>
    <name>PlayerJoinPrompt</name>
    <message>
        <source>Player %1 joins</source>
        <translation>Spieler %1 spielt mit</translation>
    </message>
</context>
<context>
    <name>PlayerLeaveButtons</name>
    <message>
        <source>Player %1 leaves</source>
        <translation>Spieler %1 steigt aus</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Reads the game&apos;s screens anew</source>
        <translation>Liest die Bildschirme des Spiels neu ein</translation>
    </message>
</context>
<context>
    <name>QuestMarker</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
</context>
<context>
    <name>RadialMeter</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>RecipeRow</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>At: %1</source>
        <translation>Ort: %1</translation>
    </message>
    <message>
        <source>No room</source>
        <translation>Kein Platz</translation>
    </message>
</context>
<context>
    <name>ScreenHost</name>
    <message>
        <source>%1: a rule gave it the property &quot;%2&quot;, which it does not have</source>
        <translation>%1: Eine Regel gab ihm die Eigenschaft „%2“, die er nicht hat</translation>
    </message>
    <message>
        <source>%1: the root must be an Item, and be given its required properties</source>
        <translation>%1: Die Wurzel muss ein Item sein und ihre Pflichteigenschaften erhalten</translation>
    </message>
</context>
<context>
    <name>ScreenKeyboard</name>
    <message>
        <source>1234567890qwertyuiopasdfghjkl&apos;zxcvbnm-.!</source>
        <extracomment>The keys of the keyboard on the screen, in rows of ten.</extracomment>
        <translation>1234567890qwertzuiopasdfghjklöyxcvbnmäü-</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Großbuchstaben</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Bildlaufleiste</translation>
    </message>
</context>
<context>
    <name>SettingSlider</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Kinds of setting</source>
        <translation>Arten von Einstellungen</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>View radius</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Radius of full detail</source>
        <translation>Reichweite voller Details</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Interface size</source>
        <translation>Größe der Oberfläche</translation>
    </message>
    <message>
        <source>Screen margin</source>
        <translation>Bildschirmrand</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>Dead zone of sticks</source>
        <translation>Totzone der Sticks</translation>
    </message>
    <message>
        <source>Invert looking up and down</source>
        <translation>Blick nach oben und unten umkehren</translation>
    </message>
    <message>
        <source>Graphics quality</source>
        <translation>Grafikqualität</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
</context>
<context>
    <name>SlotButton</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>Überspringen (%1)</translation>
    </message>
</context>
<context>
    <name>Title</name>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Andere Spiele</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Editor (F5)</source>
        <translation>Editor (F5)</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
</context>
<context>
    <name>TotalsPanel</name>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 Std. %2 Min.</translation>
    </message>
    <message>
        <source>earned</source>
        <translation>errungen</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>played</source>
        <translation>gespielt</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>This is a playtest. Progress shows, but nothing is earned or kept.</source>
        <translation>Dies ist ein Probespiel. Der Fortschritt wird gezeigt, aber nichts wird errungen oder behalten.</translation>
    </message>
    <message>
        <source>Your profile cannot be read, so nothing that you earn now is kept.</source>
        <translation>Dein Profil ist nicht lesbar, darum wird nichts behalten, was du jetzt erringst.</translation>
    </message>
    <message>
        <source>This is the past, where nothing is earned.</source>
        <translation>Dies ist die Vergangenheit, in der es keine Erfolge gibt.</translation>
    </message>
    <message>
        <source>Cheats or rewinding have been used in this world, so it earns nothing.</source>
        <translation>In dieser Welt wurde geschummelt oder zurückgespult, darum gibt es in ihr keine Erfolge.</translation>
    </message>
</context>
<context>
    <name>TouchControls</name>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Umsehen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Translator</name>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>TreeNode</name>
    <message>
        <source>Earned</source>
        <translation>Errungen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>UnlockToast</name>
    <message>
        <source>Would be earned</source>
        <translation>Wäre errungen</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <translation>Erfolg errungen</translation>
    </message>
</context>
<context>
    <name>WatchPanel</name>
    <message>
        <source>Pinned: %1</source>
        <translation>Angeheftet: %1</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Secret achievement</source>
        <translation>Geheimer Erfolg</translation>
    </message>
    <message>
        <source>Earn it to find out what it is.</source>
        <translation>Erringe ihn, um mehr zu erfahren.</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 Punkt</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>WorldRow</name>
    <message>
        <source>Seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>Options for %1</source>
        <translation>Optionen für %1</translation>
    </message>
    <message>
        <source>Rename, duplicate, restore or delete</source>
        <translation>Umbenennen, duplizieren, wiederherstellen oder löschen</translation>
    </message>
</context>
<context>
    <name>Worlds</name>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>New world</source>
        <translation>Neue Welt</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>Welt %1</translation>
    </message>
    <message>
        <source>There is no saved game yet. Start one with “New game”.</source>
        <translation>Es gibt noch keinen Spielstand. Beginne einen mit „Neues Spiel“.</translation>
    </message>
    <message>
        <source>There is no world yet. Make one with “New world”.</source>
        <translation>Es gibt noch keine Welt. Erstelle eine mit „Neue Welt“.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>A number or any text; random if empty</source>
        <translation>Eine Zahl oder ein Text; leer für Zufall</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Delete it?</source>
        <translation>Wirklich löschen?</translation>
    </message>
    <message>
        <source>Profile backups</source>
        <translation>Profilsicherungen</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Backups of “%1”</source>
        <translation>Sicherungen von „%1“</translation>
    </message>
    <message>
        <source>“%1” and its backups will be gone for good.</source>
        <translation>„%1“ ist danach samt Sicherungen für immer weg.</translation>
    </message>
</context>
</TS>
