import Lapidary.Controls
import Lapidary.Facets

MenuPage {
    title: qsTr("Preferences")

    MenuButton {
        text: qsTr("As a ringer likes it")
        focus: true
        onClicked: {
            Shell.setSetting("fieldOfView", 85);
            Shell.setSetting("musicVolume", 0.25);
            Shell.setSetting("invertLook", true);
            Shell.setSetting("language", "de");
            Shell.rebind("ring", "touch");
            Shell.pin("ringer");
            Shell.back();
        }
    }
}
