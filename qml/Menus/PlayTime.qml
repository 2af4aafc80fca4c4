pragma Singleton
import QtQuick

// How lists of worlds and backups word the time played.
QtObject {
    function text(seconds: int): string {
        return seconds < 3600 ? qsTr("%1 min played").arg(Math.floor(seconds / 60))
                              : qsTr("%1 h %2 min played").arg(Math.floor(seconds / 3600)).arg(Math.floor(seconds / 60) % 60);
    }
}
