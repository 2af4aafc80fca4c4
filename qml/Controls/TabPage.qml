import QtQuick

// One page of a TabView.
Item {
    id: page

    property string title: ""

    anchors.fill: parent
    visible: Object(parent).currentPage === page
}
