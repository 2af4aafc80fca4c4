import QtQuick
import Lapidary.Controls

// When a world was saved, and for how long it had been played. Negative `seconds` are left out.
Hint {
    required property string savedAt
    required property int seconds

    text: seconds < 0 ? savedAt
        : savedAt + " · " + (seconds < 3600 ? qsTr("%1 min played").arg(Math.floor(seconds / 60))
                                            : qsTr("%1 h %2 min played").arg(Math.floor(seconds / 3600)).arg(Math.floor(seconds / 60) % 60))
}
