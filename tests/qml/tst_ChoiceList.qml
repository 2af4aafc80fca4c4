import QtQuick
import QtTest
import Lapidary.Editor

Item {
    width: 400
    height: 400

    ChoiceList { id: list; field: ({ choices: ["fixed", "hinge", "slider", "spring"], value: "fixed" }) }
    SignalSpy { id: picks; target: list; signalName: "picked" }

    TestCase {
        name: "ChoiceList"
        when: windowShown

        function test_typingGoesToAChoiceOfAShortList(): void {
            list.open();
            for (const key of [Qt.Key_S, Qt.Key_P, Qt.Key_Return])
                keyClick(key);
            compare(picks.count, 1);
            compare(picks.signalArguments[0][0].title, "spring");
        }
    }
}
