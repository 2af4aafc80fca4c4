import QtQuick
import Lapidary.Facets

// The stack that the player has lifted in the inventory. It stays in its slot until an action moves it, so closing the
// screen or the program loses nothing.
QtObject {
    // The slot's key, and how many of its stack.
    property int from: -1
    property int count: 0
    property string icon: ""

    readonly property bool active: count > 0

    function lift(key: int, picture: string, amount: int): void {
        from = key;
        icon = picture;
        count = amount;
    }

    function put(key: int, amount: int): void {
        Actions.send("moveStack", { from: from, to: key, count: amount });
        count = key === from ? 0 : count - amount;
    }

    function halve(): void {
        count = Math.ceil(count / 2);
    }

    function send(): void {
        Actions.send("quickMove", from);
        count = 0;
    }

    function drop(): void {
        Actions.send("dropStack", from, count);
        count = 0;
    }
}
