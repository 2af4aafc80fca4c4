import QtQuick
import Lapidary.Facets
import "parts"

// A file here replaces the shell's screen of that name.
Ending {
    title: qsTr("The keep has fallen")
    subtitle: qsTr("The beetles broke through in wave %1").arg(wave.number)

    GameVariable { id: wave; name: "wave" }
}
