#include "authoring/Forms.h"
#include "designer/Designer.h"
#include "designer/ScreenEditor.h"
#include "designer/ScreenTemplates.h"
#include "gameplay/achievements/Tracker.h"
#include "gameplay/timelines/Director.h"
#include "input/InputNames.h"

#include <QFile>
#include <QQmlProperty>

namespace lapidary {
namespace {

using Tone = Overlay::Tone;

constexpr double reachOfHandle = 6;

Vec2 vectorOf(const QPointF& point)
{
    return {point.x(), point.y()};
}

QQmlProperty propertyOf(QObject* object, const std::string& name)
{
    return {object, QString::fromStdString(name), qmlContext(object)};
}

bool arranges(const QQuickItem* item)
{
    return item && (item->inherits("QQuickBasePositioner") || item->inherits("QQuickLayout"));
}

Vec2 pointOfHandle(const QRectF& area, const glm::ivec2& edges)
{
    return vectorOf(area.center()) + Vec2(edges) * Vec2(area.width(), area.height()) / 2.0;
}

constexpr std::array<glm::ivec2, 8> handles{
    {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// On a thin item, those of its long sides would leave nothing to move it by.
bool hasHandle(const QRectF& area, const glm::ivec2& edges)
{
    return (edges.x != 0 || area.height() > 3 * reachOfHandle) &&
           (edges.y != 0 || area.width() > 3 * reachOfHandle);
}

void outline(Overlay& overlay, const QRectF& area, Tone tone, float fill = 0, float width = 1.5F)
{
    overlay.box(vectorOf(area.topLeft()), vectorOf(area.bottomRight()), tone, fill, width);
}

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

/// Puts it round a point of its parent, and holds it by the nearest edges.
void anchorAt(QmlText& qml, std::size_t added, ItemPlace place, const Vec2& middle)
{
    place.position =
        glm::clamp(middle - place.size / 2.0, Vec2(0), glm::max(place.parentSize - place.size, 0.0));
    for (int axis = 0; axis < 2; ++axis) {
        const double share = middle[axis] / std::max(1.0, place.parentSize[axis]);
        const Hold hold = share < 0.4 ? Hold::Start : share > 0.6 ? Hold::End : Hold::Centre;
        for (const PropertyEdit& edit : anchoring(qml[added], place, axis, hold))
            qml.set(added, edit.name, edit.value);
    }
}

} // namespace

Preview* ScreenEditor::preview() const
{
    const auto& previews = m_designer->rehearsal().previews();
    return previews.empty() ? nullptr : previews[m_designer->chosenPreview].get();
}

std::optional<std::size_t> ScreenEditor::objectOf(const QObject& live) const
{
    const Preview::Origin origin = preview()->originOf(live);
    return origin.file == path() ? m_qml->objectAt(origin.line, origin.column) : std::nullopt;
}

QObject* ScreenEditor::liveOf(std::optional<std::size_t> object)
{
    if (!object || !m_qml || !m_designer->isCurrent())
        return nullptr;
    const std::pair edition(m_designer->edition(), m_designer->chosenPreview);
    // What a view or a loader makes comes and goes.
    if (std::exchange(m_liveEdition, edition) != edition || (m_live.contains(*object) && !m_live[*object])) {
        m_live.clear();
        for (QObject* live : preview()->objects()) {
            if (const auto index = objectOf(*live))
                m_live.try_emplace(*index, live);
        }
    }
    return m_live.contains(*object) ? m_live[*object].data() : nullptr;
}

QPointF ScreenEditor::inPreview(const Vec2& at) const
{
    const QRectF frame = m_designer->frameOf(*preview());
    return (QPointF(at.x, at.y) - frame.topLeft()) * preview()->display().size.width() / frame.width();
}

QRectF ScreenEditor::onCanvas(const Preview& preview, const QRectF& area) const
{
    const QRectF frame = m_designer->frameOf(preview);
    const double scale = frame.width() / preview.display().size.width();
    return {frame.topLeft() + area.topLeft() * scale, area.size() * scale};
}

QRectF ScreenEditor::chosenArea()
{
    const QQuickItem* item = itemOf(m_chosen);
    return item ? onCanvas(*preview(), item->mapRectToScene({{}, item->size()})) : QRectF();
}

std::optional<std::size_t> ScreenEditor::objectAt(const Vec2& at)
{
    std::optional<std::size_t> smallest;
    double least = 0;
    for (QObject* live : m_qml && m_designer->isCurrent() ? preview()->objects() : std::vector<QObject*>()) {
        auto* item = qobject_cast<QQuickItem*>(live);
        if (!item || !item->isVisible() || item->size().isEmpty())
            continue;
        const QRectF area = onCanvas(*preview(), item->mapRectToScene({{}, item->size()}));
        const double covered = area.width() * area.height();
        if (!area.adjusted(-2, -2, 2, 2).contains(at.x, at.y) || (smallest && covered > least))
            continue;
        if (const auto object = objectOf(*item)) {
            smallest = object;
            m_live.try_emplace(*object, item);
            least = covered;
        }
    }
    return smallest;
}

ItemPlace ScreenEditor::placeOf(const QQuickItem& item) const
{
    const auto* anchors = item.property("anchors").value<QObject*>();
    const auto holds = [anchors](const char* name) {
        return anchors->property(name).value<QQuickItem*>() != nullptr;
    };
    const QQuickItem* parent = item.parentItem();
    return {vectorOf(item.position()),
            {item.width(), item.height()},
            {parent->width(), parent->height()},
            preview()->scale(),
            holds("fill"),
            holds("centerIn"),
            arranges(parent),
            parent->inherits("QQuickLayout")};
}

std::optional<glm::ivec2> ScreenEditor::handleAt(const Vec2& at)
{
    const QRectF area = m_chosen > 0 ? chosenArea() : QRectF();
    const auto* found = std::ranges::find_if(handles, [&](const glm::ivec2& edges) {
        return hasHandle(area, edges) && glm::distance(pointOfHandle(area, edges), at) <= reachOfHandle;
    });
    return area.isNull() || found == handles.end() ? std::nullopt : std::optional(*found);
}

bool ScreenEditor::moveView(const Pointer& pointer)
{
    Designer::Settings& settings = m_designer->settings;
    const Vec2 moved = pointer.at - m_last;
    if (pointer.kind == Pointer::Kind::Wheel && (!settings.tries || pointer.control)) {
        const double zoom = std::clamp(settings.zoom * std::pow(1.2, pointer.wheel), 1.0, 12.0);
        const QPointF fixed(pointer.at.x - size().x / 2, pointer.at.y - size().y / 2);
        settings.pan = zoom == 1 ? QPointF() : fixed + (settings.pan - fixed) * zoom / settings.zoom;
        settings.zoom = zoom;
    } else if (m_held == Pointer::Button::Right && settings.tries) {
        m_designer->rehearsal().backstage().player().turn(moved.x * 0.3, moved.y * 0.3);
    } else if (m_held == Pointer::Button::Middle || m_held == Pointer::Button::Right) {
        settings.pan += QPointF(moved.x, moved.y);
    } else {
        return pointer.button != Pointer::Button::None && pointer.button != Pointer::Button::Left;
    }
    m_designer->redraw();
    return true;
}

void ScreenEditor::passOn(const Pointer& pointer)
{
    const QPointF at = pointer.kind == Pointer::Kind::Leave ? QPointF(-1, -1) : inPreview(pointer.at);
    const bool held = m_held == Pointer::Button::Left;
    if (pointer.kind == Pointer::Kind::Wheel)
        return preview()->offscreen().turnWheel(at, pointer.wheel);
    const bool isButton = pointer.button == Pointer::Button::Left;
    preview()->offscreen().moveMouse(at, held);
    if (isButton && m_designer->rehearsal().steers())
        m_designer->rehearsal().backstage().steer(inputOfButton(Qt::LeftButton), held ? 1 : 0);
}

void ScreenEditor::point(const Pointer& pointer)
{
    if (!preview())
        return;
    const auto& previews = m_designer->rehearsal().previews();
    for (std::size_t index = 0; m_held == Pointer::Button::None && index < previews.size(); ++index) {
        if (m_designer->frameOf(*previews[index]).contains(pointer.at.x, pointer.at.y) &&
            (pointer.kind == Pointer::Kind::Press || m_designer->settings.tries))
            m_designer->chosenPreview = index;
    }
    if (pointer.kind == Pointer::Kind::Press || pointer.kind == Pointer::Kind::Release)
        m_held = pointer.kind == Pointer::Kind::Press ? pointer.button : Pointer::Button::None;
    const bool movesView = moveView(pointer);
    m_last = pointer.at;
    m_hovered.reset();
    if (movesView)
        return;
    if (m_designer->settings.tries)
        return passOn(pointer);
    if (pointer.kind == Pointer::Kind::Press)
        press(pointer.at);
    else if (pointer.kind == Pointer::Kind::Release)
        release();
    else if (pointer.kind == Pointer::Kind::Move && !m_drag)
        m_hovered = objectAt(pointer.at);
    else if (m_drag && (!m_drag->lengths.empty() || glm::distance(pointer.at, m_drag->from) > 3))
        dragBy(vectorOf(inPreview(pointer.at) - inPreview(m_drag->from)));
}

void ScreenEditor::press(const Vec2& at)
{
    const std::optional edges = handleAt(at);
    const std::optional clicked = objectAt(at);
    m_designer->settings.page = m_designer->settings.page == Designer::Page::Mocks
                                    ? Designer::Page::Mocks
                                    : Designer::Page::Properties;
    if (!edges) {
        // What is chosen stays so for a drag, though something smaller lies on it.
        const QQuickItem* chosen = m_chosen > 0 ? itemOf(m_chosen) : nullptr;
        if (!chosen || placeOf(*chosen).fills || !chosenArea().contains(at.x, at.y))
            m_chosen = clicked;
    }
    m_drag = {at, edges.value_or(glm::ivec2(0)), edges ? m_chosen : clicked};
}

void ScreenEditor::dragBy(const Vec2& pixels)
{
    const bool moves = m_drag->edges == glm::ivec2(0);
    // What its parent places, or a panel fits itself round, moves with that.
    const auto isHeld = [this](const QQuickItem* item) {
        return item && (arranges(item->parentItem()) ||
                        (*m_qml)[*(*m_qml)[*m_chosen].parent].bareType() == "HudPanel");
    };
    while (moves && m_drag->lengths.empty() && m_chosen > 0 && isHeld(itemOf(m_chosen)))
        m_chosen = (*m_qml)[*m_chosen].parent;
    QQuickItem* item = m_chosen > 0 ? itemOf(m_chosen) : nullptr;
    if (!item || (moves && placeOf(*item).fills))
        return;
    if (m_drag->lengths.empty())
        m_drag->place = placeOf(*item);
    const Vec2 room = glm::max(m_drag->place.size - 2.0, 0.0);
    const Vec2 low =
        moves ? pixels : glm::min(pixels, room) * Vec2(glm::lessThan(m_drag->edges, glm::ivec2(0)));
    const Vec2 high =
        moves ? pixels : glm::max(pixels, -room) * Vec2(glm::greaterThan(m_drag->edges, glm::ivec2(0)));
    for (auto& entry : m_drag->lengths)
        entry.second.second = entry.second.first;
    for (const Shift& shift : shiftsOf((*m_qml)[*m_chosen], m_drag->place, low, high)) {
        const bool isPreferred = shift.name.starts_with("Layout.");
        const double now = isPreferred ? m_drag->place.size[shift.name.ends_with("Width") ? 0 : 1]
                                       : propertyOf(item, shift.name).read().toDouble();
        auto& [before, after] = m_drag->lengths.try_emplace(shift.name, now, now).first->second;
        after = before + shift.by;
    }
    // Only the item follows the pointer. The text changes once, at the end.
    for (const auto& [name, length] : m_drag->lengths)
        propertyOf(item, name).write(length.second);
}

void ScreenEditor::release()
{
    const std::optional drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    if (drag->lengths.empty())
        return choose(m_qml ? drag->clicked : std::nullopt);
    const QmlOutline::Object& object = (*m_qml)[*m_chosen];
    std::vector<PropertyEdit> edits;
    for (const auto& [name, length] : drag->lengths) {
        if (std::abs(length.second - length.first) >= 0.5)
            edits.push_back({name, lengthSource(length.second, drag->place.scale, object.valueOf(name))});
    }
    const bool prefers =
        std::ranges::any_of(edits, [](const PropertyEdit& edit) { return edit.name.starts_with("Layout."); });
    const Revision before = revision();
    changeProperties((drag->edges == glm::ivec2(0) ? "Move " : "Resize ") + object.bareType(), edits,
                     [prefers](QmlText& qml) {
                         if (prefers)
                             qml.import("QtQuick.Layouts");
                     });
    if (revision() == before)
        m_designer->remake();
    choose(m_chosen);
}

void ScreenEditor::cancel()
{
    m_held = Pointer::Button::None;
    if (const std::optional drag = std::exchange(m_drag, std::nullopt); drag && !drag->lengths.empty())
        m_designer->remake();
}

void ScreenEditor::nudge(const Vec2& way)
{
    const std::optional chosen = m_chosen;
    m_drag = {.from = {}, .clicked = chosen};
    dragBy(way * std::max(1.0, preview()->scale()));
    release();
    choose(chosen);
}

std::size_t ScreenEditor::containerAt(const Vec2& at)
{
    const auto takes = [this](std::size_t object) {
        return arranges(itemOf(object)) || (*m_qml)[object].bareType() == "Panel" ||
               (*m_qml)[object].bareType() == "Scroller";
    };
    // An empty row has no place on the screen, so it takes what is dropped while it is chosen.
    if (const QQuickItem* chosen = itemOf(m_chosen); chosen && arranges(chosen) && chosen->size().isEmpty())
        return *m_chosen;
    for (std::optional object = objectAt(at); object > 0; object = (*m_qml)[*object].parent) {
        if (takes(*object))
            return *object;
    }
    const auto& objects = m_qml->objects();
    const auto frame = std::ranges::find_if(objects, [](const QmlOutline::Object& object) {
        return object.parent == 0 && object.bareType() == "SafeFrame";
    });
    return frame == objects.end() ? 0 : frame - objects.begin();
}

void ScreenEditor::insert(const Widget& widget, const Vec2& at)
{
    if (!m_qml || !m_designer->isCurrent())
        throw Error("the screen has a fault; mend that first");
    m_designer->settings.tries = false;
    const std::size_t container = containerAt(at);
    const Revision before = revision();
    QmlText qml = *m_qml;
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
    // Its size, and who places it, are known only once it is there. So it is tried before it is committed.
    restore(std::make_shared<TextContents>(contents().file, qml.text()));
    const QQuickItem* item = itemOf(added);
    const bool isUnseen = item && (!item->isVisible() || item->size().isEmpty());
    if (item && item->parentItem()->inherits("QQuickColumnLayout")) {
        fillColumn(qml, added);
    } else if (item && !arranges(item->parentItem())) {
        anchorAt(qml, added, placeOf(*item), vectorOf(item->parentItem()->mapFromScene(inPreview(at))));
    }
    restore(before);
    change(std::string("Add ") + widget.type, [&](QmlText& text) { text = qml; });
    workshop().tell(isUnseen ? "It is there, but has nothing to show yet." : "");
    choose(added);
}

void ScreenEditor::drawAudits(Overlay& overlay, Preview& preview)
{
    static constexpr std::array tones{Tone::Collision, Tone::Path, Tone::Region, Tone::Selection};
    const auto& shows = m_designer->settings.overlays;
    const Audit& audit = m_designer->auditOf(preview);
    const QRectF frame = m_designer->frameOf(preview);
    const auto place = [&](const QPointF& point) { return onCanvas(preview, {point, point}).topLeft(); };
    if (shows[static_cast<std::size_t>(Audit::Kind::Unreachable)]) {
        for (const QLineF& move : audit.moves) {
            if (frame.contains(place(move.p1())) && frame.contains(place(move.p2())))
                overlay.line(vectorOf(place(move.p1())), vectorOf(place(move.p2())), Tone::Object, 1);
        }
        for (std::size_t stop = 0; stop < audit.stops.size(); ++stop) {
            if (const QRectF area = onCanvas(preview, audit.stops[stop]);
                frame.contains(area.center()) && area.height() > 12)
                overlay.label({area.left(), area.center().y()}, std::to_string(stop + 1));
        }
    }
    for (const Audit::Finding& finding : audit.findings) {
        if (const QRectF area = onCanvas(preview, finding.area) & frame;
            shows[static_cast<std::size_t>(finding.kind)] && !area.isEmpty())
            outline(overlay, area, tones[static_cast<std::size_t>(finding.kind)], 0.25F, 2);
    }
}

Overlay ScreenEditor::overlay()
{
    Overlay overlay;
    if (!preview())
        return overlay;
    const auto& previews = m_designer->rehearsal().previews();
    for (const auto& one : previews) {
        const Display& display = one->display();
        const QRectF frame = m_designer->frameOf(*one);
        outline(overlay, frame, Tone::Line, 0, 1);
        if (!display.unsafe.isNull())
            outline(overlay, onCanvas(*one, QRect({}, display.size) - display.unsafe), Tone::Border, 0, 1);
        if (previews.size() > 1)
            overlay.label({frame.center().x(), frame.top() - 10}, display.label);
        if (std::ranges::count(m_designer->settings.overlays, true) > 0)
            drawAudits(overlay, *one);
    }
    const QSize pixels = preview()->display().size;
    overlay.status = std::to_string(pixels.width()) + " × " + std::to_string(pixels.height()) + " at " +
                     std::to_string(qRound(100 * m_designer->frameOf(*preview()).width() / pixels.width())) +
                     '%';
    if (m_designer->settings.tries)
        return overlay;
    if (const QQuickItem* hovered = itemOf(m_hovered))
        outline(overlay, onCanvas(*preview(), hovered->mapRectToScene({{}, hovered->size()})), Tone::Object,
                0, 1);
    if (itemOf(m_chosen)) {
        const QRectF area = chosenArea();
        outline(overlay, area, Tone::Selection);
        for (const glm::ivec2& edges : handles) {
            if (m_chosen > 0 && hasHandle(area, edges))
                overlay.handle(pointOfHandle(area, edges), Tone::Selection, 2);
        }
    }
    return overlay;
}

} // namespace lapidary
