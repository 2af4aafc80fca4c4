import QtQuick
import QtQuick.Layouts
import QtTest
import Lapidary.Controls

Item {
    width: 200
    height: 200

    RowLayout {
        id: row

        width: 100
        height: 20
        spacing: 0

        Item { id: first; Layout.fillWidth: true }
        LayoutRepeater { id: repeater; Item { Layout.fillWidth: true } }
    }

    TestCase {
        name: "LayoutRepeater"
        when: windowShown

        function test_theLayoutLetsGoOfAnItemBeforeItIsDeleted(): void {
            repeater.model = 3;
            tryCompare(first, "width", 25);
            repeater.model = 0;
            compare(first.width, 100);
            wait(0);
            row.width = 80;
            compare(first.width, 80);
        }
    }
}
