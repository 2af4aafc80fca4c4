import QtQuick
import Lapidary.Theme

// What several screens say alike of an achievement.
QtObject {
    readonly property string secretName: qsTr("Secret achievement")
    readonly property string secretDescription: qsTr("Earn it to find out what it is.")

    function count(number: real): string {
        return Math.floor(number).toLocaleString(Qt.locale(), "f", 0);
    }
    function counter(value: real, goal: real): string {
        return goal > 1 ? count(value) + " / " + count(goal) : "";
    }
    function points(number: int): string {
        return number === 1 ? qsTr("1 point") : qsTr("%1 points").arg(count(number));
    }
    function date(seconds: real): string {
        return new Date(1000 * seconds).toLocaleDateString(Qt.locale(), qsTr("d MMM yyyy"));
    }
    function tint(colour: string, otherwise: color): color {
        return colour === "" || Theme.highContrast ? otherwise : Qt.color(colour);
    }
}
