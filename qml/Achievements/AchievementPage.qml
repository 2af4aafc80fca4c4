import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// A page in the colours, and over the background, that the game gives its achievements.
Page {
    readonly property color accent: look.accent === "" || Theme.highContrast ? Theme.accent : look.accent

    background: look.background
    veil: look.veil === "" || Theme.highContrast ? Qt.tint(Theme.scrim, Qt.alpha(Theme.backdrop, 0.5)) : look.veil

    AchievementStyle { id: look }
}
