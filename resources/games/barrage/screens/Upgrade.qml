pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme
import "parts"

// A choice of one upgrade out of three, and what coins buy.
FocusScope {
    GameVariable { id: wave; name: "wave" }
    GameVariable { id: bonus; name: "bonus" }
    GameVariable { id: coins; name: "coins" }
    GameVariable { id: mendCost; name: "mendCost" }
    GameVariable { id: rerollCost; name: "rerollCost" }
    GameVariable { id: mostHealth; name: "mostHealth" }
    GameVariable { id: offers; name: "offers" }

    Backdrop {}

    SafeFrame {
        id: frame

        readonly property bool narrow: width < Theme.pageWidth

        Scroller {
            anchors.centerIn: frame
            width: Math.min(Theme.pageWidth, frame.width)
            height: Math.min(implicitHeight, frame.height - 6 * Theme.margin)
            interactive: contentHeight > height

            Figure {
                Layout.fillWidth: true
                color: Theme.accent
                font.pixelSize: 0.75 * Theme.titleText
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("Wave %1 is over").arg(wave.number)
            }

            Label {
                objectName: "bonus"
                Layout.fillWidth: true
                Layout.bottomMargin: Theme.padding
                horizontalAlignment: Text.AlignHCenter
                text: bonus.number > 0 ? qsTr("%1 points for your time. Choose a gift.").arg(bonus.number) : qsTr("You lasted. Choose a gift.")
                wrapMode: Text.Wrap
            }

            GridLayout {
                Layout.fillWidth: true
                columns: frame.narrow ? 1 : 3
                columnSpacing: Theme.margin
                rowSpacing: 2 * Theme.gap

                // By place, so that the cards and the focus stay when the offers change.
                LayoutRepeater {
                    model: 3

                    Card {
                        id: card

                        required property int index
                        readonly property var offer: offers.value?.[index] ?? ({ "id": "", "label": "", "text": "", "level": 1 })

                        objectName: "offer" + index
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.preferredWidth: 1
                        focus: index === 0
                        text: qsTr(offer.label)
                        verticalPadding: frame.narrow ? Theme.padding : 1.5 * Theme.margin
                        onClicked: Actions.send("choose", offer.id)

                        contentItem: Column {
                            spacing: 2 * Theme.gap

                            Icon {
                                anchors.horizontalCenter: parent.horizontalCenter
                                name: card.offer.id || "coin"
                                zoom: frame.narrow ? 1 : 3
                            }
                            Heading {
                                width: parent.width
                                horizontalAlignment: Text.AlignHCenter
                                text: card.text + ["", " II", " III", " IV"][card.offer.level - 1]
                            }
                            Label {
                                width: parent.width
                                color: Theme.mutedText
                                horizontalAlignment: Text.AlignHCenter
                                text: qsTr(card.offer.text)
                                wrapMode: Text.Wrap
                            }
                        }
                    }
                }
            }

            Row {
                Layout.alignment: Qt.AlignHCenter
                Layout.topMargin: Theme.padding
                spacing: 2 * Theme.margin

                Hearts { id: hearts }
                Tally { icon: "coin"; text: coins.text }
            }

            PartnerHearts { id: partner; Layout.alignment: Qt.AlignHCenter }

            GridLayout {
                Layout.alignment: Qt.AlignHCenter
                columns: frame.narrow ? 1 : 2
                columnSpacing: Theme.margin
                rowSpacing: 2 * Theme.gap

                Button {
                    enabled: coins.number >= mendCost.number && (hearts.full < mostHealth.number || partner.hurt)
                    text: qsTr("Mend a heart: %1 coins").arg(mendCost.number)
                    onClicked: Actions.send("mend")
                }
                Button {
                    enabled: coins.number >= rerollCost.number
                    text: qsTr("Other gifts: %1 coins").arg(rerollCost.number)
                    onClicked: Actions.send("reroll")
                }
            }
        }

        PromptBar {
            anchors.horizontalCenter: frame.horizontalCenter
            anchors.bottom: frame.bottom
            anchors.bottomMargin: Theme.margin
        }
    }
}
