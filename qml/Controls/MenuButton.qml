import QtQuick.Layouts

// A Button as wide as the MenuPage or the Scroller that it is in.
Button {
    Layout.fillWidth: true
}
