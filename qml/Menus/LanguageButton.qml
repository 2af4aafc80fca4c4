import Lapidary.Controls
import Lapidary.Facets

MenuButton {
    required property string key
    required property string label

    highlighted: settings.language === key
    text: highlighted ? "✓ " + label : label
    onClicked: Shell.setSetting("language", key)

    UserSettings { id: settings }
}
