#include "designer/WidgetInsertion.h"

#include "authoring/document/Forms.h"
#include "designer/Designer.h"
#include "designer/ScreenEditor.h"
#include "designer/ScreenTemplates.h"
#include "gameplay/achievements/Tracker.h"
#include "gameplay/timelines/TimelinePlayer.h"
#include "input/InputNames.h"

#include <QFile>
#include <QQmlProperty>

namespace lapidary {

namespace {

void fillColumn(QmlText& qml, std::size_t added)
{
    qml.import("QtQuick.Layouts");
    qml.unset(added, "width");
    qml.set(added, "Layout.fillWidth", "true");
    if (const std::string height = qml[added].valueOf("height"); !height.empty()) {
        qml.unset(added, "height");
        qml.set(added, "Layout.preferredHeight", height);
    }
}

/// Centres a new widget on a point of its parent, and anchors it to the nearest edges.
void anchorAt(QmlText& qml, std::size_t added, ItemPlace place, const Vec2& middle)
{
    place.position =
        glm::clamp(middle - place.size / 2.0, Vec2(0), glm::max(place.parentSize - place.size, 0.0));
    for (int axis = 0; axis < 2; ++axis) {
        const double share = middle[axis] / std::max(1.0, place.parentSize[axis]);
        const Anchoring anchoring = share < 0.4   ? Anchoring::Start
                                    : share > 0.6 ? Anchoring::End
                                                  : Anchoring::Centre;
        for (const PropertyEdit& edit : reanchor(qml[added], place, axis, anchoring))
            qml.set(added, edit.name, edit.value);
    }
}

std::size_t containerAt(ScreenEditState& state, const Vec2& at)
{
    const auto takes = [&state](std::size_t object) {
        return arranges(state.itemOf(object)) || (*state.outline)[object].bareType() == "Panel" ||
               (*state.outline)[object].bareType() == "Scroller";
    };
    // An empty row has no place on the screen, so it takes what is dropped while it is chosen.
    if (const QQuickItem* chosen = state.itemOf(state.chosen());
        chosen && arranges(chosen) && chosen->size().isEmpty())
        return *state.chosen();
    for (std::optional object = state.objectAt(at); object > 0; object = (*state.outline)[*object].parent) {
        if (takes(*object))
            return *object;
    }
    const auto& objects = state.outline->objects();
    const auto frame = std::ranges::find_if(objects, [](const QmlOutline::Object& object) {
        return object.parent == 0 && object.bareType() == "SafeFrame";
    });
    return frame == objects.end() ? 0 : frame - objects.begin();
}

} // namespace

void insertWidget(ScreenEditState& state, const Widget& widget, const Vec2& at)
{
    if (!state.outline || !state.designer.isCurrent())
        throw Error("the screen has a fault; mend that first");
    state.designer.settings.tries = false;
    const std::size_t container = containerAt(state, at);
    const Revision before = state.editor.revision();
    QmlText qml = *state.outline;
    // An import would take the place of the game's own types of the same names.
    const QString module = QString::fromLatin1(widget.module).replace(u'.', u'/');
    const bool collides = std::ranges::any_of(qml.objects(), [&](const QmlOutline::Object& object) {
        return QFile::exists(
            QStringLiteral(":/qt/qml/%1/%2.qml").arg(module, QString::fromStdString(object.type)));
    });
    const std::string type = qml.use(widget.module, widget.type, collides ? qml.freeId("Stock") : "");
    const std::vector lines = splitWords(widget.bindings, "\n");
    const std::size_t added = qml.add(
        container, type + " {\n" + (lines.empty() ? "" : "    " + joined(lines, "\n    ") + '\n') + '}');
    if (qml.text().find("Theme.") != std::string::npos)
        qml.import("Lapidary.Theme");
    // The widget's size, and whether a layout places it, are known only once it exists. So it is previewed
    // before it is committed.
    state.editor.restore(std::make_shared<TextContents>(state.editor.contents().file, qml.text()));
    const QQuickItem* item = state.itemOf(added);
    const bool isUnseen = item && (!item->isVisible() || item->size().isEmpty());
    if (item && item->parentItem()->inherits("QQuickColumnLayout")) {
        fillColumn(qml, added);
    } else if (item && !arranges(item->parentItem())) {
        anchorAt(qml, added, state.placeOf(*item),
                 vectorOf(item->parentItem()->mapFromScene(state.inPreview(at))));
    }
    state.editor.restore(before);
    state.change(std::string("Add ") + widget.type, [&](QmlText& text) { text = qml; });
    state.context().tell(isUnseen ? "It is there, but has nothing to show yet." : "");
    state.choose(added);
}

} // namespace lapidary
