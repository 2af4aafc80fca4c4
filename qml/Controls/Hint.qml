import Lapidary.Theme

// Small print.
Label {
    color: Theme.mutedText
    font.pixelSize: Theme.smallText
}
