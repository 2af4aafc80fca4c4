import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Theme

// Every control and HUD widget in the game's theme, with its states and its usage.
Page {
    id: page

    readonly property string heart: "qrc:/qt/qml/Lapidary/Hud/icons/heart_full.png"
    readonly property string hearts: Array.of("full", "half", "empty").map(part => `${part}Icon: "qrc:/qt/qml/Lapidary/Hud/icons/heart_${part}.png"`).join("\n    ")

    title: "Gallery"
    mostWidth: 1.4 * Theme.pageWidth
    Keys.forwardTo: [tabs]

    TabBar {
        id: tabs

        Layout.fillWidth: true

        TabButton { bar: tabs; text: "Skins" }
        TabButton { bar: tabs; text: "Input" }
        TabButton { bar: tabs; text: "Display" }
        TabButton { bar: tabs; text: "Frames" }
        TabButton { bar: tabs; text: "HUD" }
        TabButton { bar: tabs; text: "Widgets" }
    }
    StackLayout {
        currentIndex: tabs.currentIndex

        Scroller { SkinSheet { Layout.fillWidth: true } }
        Scroller {
            Specimen {
                about: "It can have a tip."
                usage: 'Button { text: "Buy"; onClicked: Shell.toast("Bought") }'
                looks: [["Plain", ""], ["highlighted", "highlighted: true"], ["dangerous", "dangerous: true"]]
                isControl: true
            }
            Specimen { about: "In a MenuPage it is as wide as the menu."; usage: 'MenuButton { text: "Continue" }'; looks: [["Plain", ""], ["highlighted", "highlighted: true"]]; isControl: true }
            Specimen { about: "A button for an entry of a list. A contentItem shows more than its text."; usage: 'Card { text: "Slot 1" }'; looks: [["Plain", ""]]; isControl: true }
            Specimen { about: "On or off."; usage: 'Toggle { text: "Subtitles" }'; looks: [["Off", ""], ["checked", "checked: true"]]; isControl: true }
            Specimen { about: "A number in a range, with its valueText after it."; usage: 'Slider { text: "Volume"; value: 0.6 }'; looks: [["Plain", ""]]; isControl: true }
            Specimen {
                about: "A gamepad or a finger types into it on a ScreenKeyboard."
                usage: 'TextField { placeholderText: "Name" }'
                looks: [["Empty", ""], ["Filled", 'text: "Old Quarry"'], ["Disabled", "enabled: false"]]
            }
            Specimen {
                about: "Page up, page down and the bumpers reach it through Keys.forwardTo."
                usage: 'TabBar {\n    id: tabs; width: Theme.buttonWidth\n    TabButton { bar: tabs; text: "Map" }\n    TabButton { bar: tabs; text: "Quests" }\n}'
                looks: [["Plain", ""], ["Disabled", "enabled: false"]]
            }
        }
        Scroller {
            Specimen { about: "Plain text, so it is safe for what people have typed."; usage: 'Label { text: "A line that is too long for its place" }'; looks: [["Whole", ""], ["Elided", "width: 120 * Theme.scale"]] }
            Specimen { about: "A title."; usage: 'Heading { text: "Chapter one" }' }
            Specimen { about: "Small and muted."; usage: 'Hint { text: "Saved a minute ago" }' }
            Specimen {
                about: "A value out of a maximum."
                usage: "Meter { maximum: 10 }"
                looks: [["Empty", ""], ["value: 6", "value: 6"], ["Full", "value: 10"], ["color", "value: 2; color: Theme.danger"], ["Disabled", "value: 6; enabled: false"]]
            }
            Specimen {
                about: "Its source, or else the first letter of its name."
                usage: 'Picture { width: 64 * Theme.scale; height: width; name: "Map" }'
                looks: [["Without", ""], ["source", 'source: "qrc:/qt/qml/Lapidary/Hud/icons/heart_full.png"']]
            }
            Specimen { about: "What to press for an action, on the device in use. It hides where there is nothing to press."; usage: 'Prompt { action: "pause" }' }
            Specimen { about: "The prompts of a menu. Its children add to them."; usage: "PromptBar {}" }
            Specimen { about: "Shell.toast(text) shows one."; usage: 'Toast { text: "Saved" }'; looks: [["Plain", "warning: false"], ["warning", "warning: true"]] }
        }
        Scroller {
            Specimen { about: "A surface for controls. This page is a Page, and the title screen a MenuPage; both lie on a Backdrop, in a SafeFrame."; usage: "Panel { width: Theme.buttonWidth; height: Theme.slotSize; color: Theme.backdrop }" }
            Specimen {
                about: "A picture whose corners keep their size. Without a source, it is the theme's panel."
                usage: "NinePatch { width: 160 * Theme.scale; height: Theme.slotSize }"
                looks: [["Without", ""], ["source", `source: "${page.heart}"; borders: [4, 4, 4, 4]`]]
            }
            Specimen { about: "Pages under their titles."; usage: 'TabView {\n    height: 3 * Theme.controlHeight\n    TabPage { title: "Map" }\n    TabPage { title: "Quests" }\n}' }
            Specimen { about: "Its children in a ring."; usage: 'RadialMenu {\n    RadialButton { text: "Sword" }\n    RadialButton { text: "Bow" }\n    RadialButton { text: "Torch" }\n}' }
            Specimen {
                about: "A list whose rows take the focus themselves."
                usage: 'ItemList {\n    id: list; width: Theme.buttonWidth; height: 3 * Theme.controlHeight\n    delegate: Card { width: list.rowWidth; text: "Row " + (index + 1) }\n}'
                looks: [["model: 9", "model: 9"], ["Empty", 'placeholder: "Nothing yet"']]
            }
            Specimen {
                about: "As many columns as fit."
                usage: 'ItemGrid {\n    width: Theme.buttonWidth; height: 2 * cellHeight; cellHeight: Theme.slotSize; leastCellWidth: Theme.slotSize; model: 14\n    delegate: Button { text: index + 1; horizontalPadding: 0 }\n}'
            }
            Specimen {
                about: "A column that scrolls if it must, with a ScrollBar."
                usage: 'Scroller {\n    width: Theme.buttonWidth; height: 2 * Theme.controlHeight\n    Repeater { model: 4; Toggle { text: "Option " + (index + 1) } }\n}'
            }
            Specimen {
                about: "A Dialog asks over a screen. A ToolTip shows while the pointer or the focus rests on a button with a tip."
                usage: 'Button {\n    text: "Ask"; tip: "Opens a dialog"; onClicked: dialog.open()\n    Dialog { id: dialog; title: "Leave?"; buttons: Button { text: "Stay"; onClicked: dialog.close() } }\n}'
            }
        }
        Scroller {
            Specimen { about: "The hearts of PlayerStats. A scenario shows its other states."; usage: "HealthMeter {}" }
            Specimen {
                about: "Two points to an icon."
                usage: "PipMeter {\n    maximum: 10\n    " + page.hearts + "\n}"
                looks: [["value: 0", "value: 0"], ["value: 5", "value: 5"], ["value: 10", "value: 10"]]
            }
            Specimen { about: "The row of HotbarSlots. It hides without an inventory."; usage: "HotbarView {}" }
            Specimen {
                about: "One place of an inventory, with an ItemIcon."
                usage: 'ItemSlot { label: "Heart" }'
                looks: [["Empty", 'icon: ""; count: 0; selected: false'], ["count: 12", 'icon: "qrc:/qt/qml/Lapidary/Hud/icons/heart_full.png"; count: 12; selected: false'],
                        ["selected", 'icon: "qrc:/qt/qml/Lapidary/Hud/icons/heart_full.png"; count: 1; selected: true']]
            }
            Specimen { about: "A dark card that fits itself round one item."; usage: 'HudPanel { HudText { text: "Wave 3" } }' }
            Specimen { about: "Text that can be read over any scene."; usage: 'HudText { text: "Reloading" }' }
            Specimen { about: "For the middle of the view."; usage: "Crosshair {}" }
            Specimen { about: "It names what is in hand for a moment after that changes."; usage: "HeldItemName {}"; looks: [["While it shows", 'opacity: 1; text: "Iron sword"']] }
            Specimen { about: "The rows of Pickups: what the player has just gained. Mock that facet to see some."; usage: "PickupFeed {}" }
            Specimen { about: "It holds the action key down while it is touched."; usage: 'TouchButton { key: "jump"; label: "Jump" }' }
            Specimen {
                about: "The actions for left, right, up and down."
                usage: 'TouchStick { actions: ["left", "right", "forward", "back"] }'
                looks: [["At rest", ""], ["Pushed", "push: Qt.point(0.7, -0.7)"]]
            }
            Specimen { about: "It sends the game's action that `input` names, and shows its key."; usage: 'ActionButton { input: "jump" }' }
            Specimen { about: "In a game for several: what the next one presses to join."; usage: "PlayerJoinPrompt { seconds: 0 }" }
            Specimen { about: "What the keys do."; usage: "ControlsCard {}" }
            Specimen { about: "Figures for developers, in a FactTable."; usage: "DebugOverlay {}" }
        }
        Scroller {
            Specimen { about: "A bar of pictures or colours. What was just lost lingers as a ghost."; usage: "ImageBar { value: 6; maximum: 10 }"; looks: [["Plain", ""], ["Just hurt", "ghost: 0.8"]] }
            Specimen { about: "A value out of a maximum, as a ring."; usage: "RadialMeter { value: 7; maximum: 10 }"; looks: [["Plain", ""], ["sweep: 270", "startAngle: -135; sweep: 270"]] }
            Specimen { about: "The time left until an ability is ready."; usage: `Cooldown { maximum: 5; image: "${page.heart}" }`; looks: [["Ready", ""], ["value: 3", "value: 3"]] }
            Specimen { about: "It counts its way to each new value."; usage: "RollingCounter { value: 12500 }"; looks: [["Plain", ""], ["digits: 7", "digits: 7"]] }
            Specimen { about: "A delegate for each row of a list."; usage: 'HudList { model: 4; delegate: HudText { text: "A row" } }'; looks: [["Plain", ""], ["columns: 2", "columns: 2"]] }
            Specimen { about: "Slots between which stacks are dragged."; usage: "DragGrid { model: 10 }" }
            Specimen { about: "The ground round the player. It is empty without a world."; usage: 'Minimap { MapMarker { position: [8, 0, -8] } }'; looks: [["Plain", ""], ["round", "round: true"]] }
            Specimen { about: "The directions round the one that the player faces."; usage: 'Compass { MapMarker { position: [8, 0, -8]; clings: true } }' }
            Specimen { about: "A name and health over an entity, in a world."; usage: 'NamePlate { entity: "elder"; text: "Elder" }' }
            Specimen { about: "It marks a place in a world, and points to it from the edge."; usage: 'QuestMarker { entity: "elder" }' }
            Specimen { about: "A tooltip for any item."; usage: 'HudText {\n    id: gold; text: "120"\n    HoverTip { target: gold; text: "Your gold" }\n}' }
            Specimen { about: "Reveal animates an item in and out, and Reaction when a value changes."; usage: 'Toggle {\n    id: toggle; text: "Shake me"\n    Reaction { target: toggle; trigger: toggle.checked; effect: "shake" }\n}' }
        }
    }
}
