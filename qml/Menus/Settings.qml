import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

Page {
    title: qsTr("Settings")
    prompts: [
        Prompt { action: "menuPrevious" },
        Prompt { action: "menuNext" }
    ]
    Keys.forwardTo: [tabs]

    UserSettings { id: settings }
    GameInfo { id: game }
    Languages { id: languages }

    TabBar {
        id: tabs

        Layout.fillWidth: true
        Layout.margins: Theme.gap
        Accessible.name: qsTr("Kinds of setting")

        TabButton { bar: tabs; text: qsTr("Display"); focus: true }
        TabButton { bar: tabs; text: qsTr("Sound") }
        TabButton { bar: tabs; text: qsTr("Controls") }
        TabButton { bar: tabs; text: qsTr("Language") }
    }

    StackLayout {
        currentIndex: tabs.currentIndex

        Scroller {
            Slider {
                readonly property var names: ["low", "medium", "high"]
                readonly property int current: names.indexOf(settings.quality)

                objectName: "quality"
                Layout.fillWidth: true
                to: 2; stepSize: 1
                text: qsTr("Graphics quality")
                valueText: [qsTr("Low"), qsTr("Medium"), qsTr("High")][value] ?? ""
                Component.onCompleted: value = current
                onCurrentChanged: value = current
                onMoved: Shell.setSetting("quality", names[value])
            }
            SettingSlider {
                setting: "viewRadius"; current: settings.viewRadius; from: 2; to: 64; stepSize: 1
                text: qsTr("View radius")
                visible: !game.onlyMaps
                valueText: value
            }
            SettingSlider {
                setting: "detailRadius"; current: settings.detailRadius; from: 2; to: 32; stepSize: 1
                text: qsTr("Radius of full detail")
                visible: !game.onlyMaps
                valueText: value
            }
            SettingSlider {
                setting: "fieldOfView"; current: settings.fieldOfView; from: 40; to: 110; stepSize: 5
                text: qsTr("Field of view")
                visible: !game.onlyMaps
                valueText: value + "°"
            }
            SettingSlider {
                setting: "uiScale"; current: settings.uiScale; from: 0.75; to: 1.5; stepSize: 0.125
                text: qsTr("Interface size")
                // It would move away under the pointer.
                waitsForRelease: true
            }
            SettingSlider {
                setting: "screenMargin"; current: settings.screenMargin; to: 0.1; stepSize: 0.01
                text: qsTr("Screen margin")
                waitsForRelease: true
            }
            SettingToggle { setting: "fullScreen"; checked: settings.fullScreen; text: qsTr("Full screen") }
            SettingToggle { setting: "highContrast"; checked: settings.highContrast; text: qsTr("High contrast") }
            SettingToggle { setting: "reducedMotion"; checked: settings.reducedMotion; text: qsTr("Reduced motion") }
        }

        Scroller {
            SettingSlider { setting: "masterVolume"; current: settings.masterVolume; text: qsTr("Volume") }
            SettingSlider { setting: "effectsVolume"; current: settings.effectsVolume; text: qsTr("Effects") }
            SettingSlider { setting: "musicVolume"; current: settings.musicVolume; text: qsTr("Music") }
        }

        Scroller {
            SettingSlider {
                setting: "sensitivity"; current: settings.sensitivity; from: 0.1; to: 4; stepSize: 0.1
                text: qsTr("Sensitivity")
            }
            SettingSlider { setting: "deadZone"; current: settings.deadZone; to: 0.6; text: qsTr("Dead zone of sticks") }
            SettingToggle { setting: "invertLook"; checked: settings.invertLook; text: qsTr("Invert looking up and down"); visible: !game.onlyMaps }
            BindingTable {}
        }

        Scroller {
            Repeater {
                model: languages.rows

                LanguageButton {}
            }
        }
    }
}
