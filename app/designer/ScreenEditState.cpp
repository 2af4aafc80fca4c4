#include "designer/ScreenEditState.h"

#include "authoring/screens/QmlIds.h"
#include "core/Files.h"
#include "designer/Designer.h"

#include <QScopedValueRollback>

namespace lapidary {

namespace {

/// An entry's index in the new list, unless it lay in the one stretch that has changed.
std::optional<std::size_t> placeAmong(const std::vector<std::string>& now,
                                      const std::vector<std::string>& before, std::size_t place)
{
    const auto head = std::ranges::mismatch(before, now).in1 - before.begin();
    const auto tail =
        std::mismatch(before.rbegin(), before.rend() - head, now.rbegin(), now.rend() - head).first -
        before.rbegin();
    if (std::cmp_less(place, head))
        return place;
    return std::cmp_less_equal(before.size() - place, tail)
               ? std::optional(place + now.size() - before.size())
               : std::nullopt;
}

/// Turns to the tabs that an item lies on, and scrolls to it.
void bringIntoView(const QQuickItem& item)
{
    for (const QQuickItem* inner = &item; inner->parentItem(); inner = inner->parentItem()) {
        QQuickItem& outer = *inner->parentItem();
        if (outer.property("currentPage").isValid() && inner->property("title").isValid()) {
            QList pages = outer.childItems();
            pages.removeIf([](const QQuickItem* one) { return !one->property("title").isValid(); });
            outer.parentItem()->setProperty("currentIndex", pages.indexOf(inner));
        } else if (outer.inherits("QQuickFlickable")) {
            const QRectF area = item.mapRectToItem(&outer, item.boundingRect());
            outer.setProperty("contentY",
                              outer.property("contentY").toDouble() +
                                  std::min(area.top(), std::max(0.0, area.bottom() - outer.height())));
        }
    }
}

/// Adds the numbers that a state changes to those that its item's transition glides through.
void extendTransition(QmlText& qml, std::size_t item, std::size_t changes)
{
    const std::vector transitions = qml.childrenOf(item, "transitions");
    for (const std::size_t animation :
         transitions.size() == 1 ? qml.childrenOf(transitions.front()) : std::vector<std::size_t>()) {
        QmlLiteral listed = QmlLiteral::of(qml[animation].valueOf("properties"));
        if (qml[animation].bareType() != "NumberAnimation" || listed.kind != QmlLiteral::Kind::Text)
            continue;
        for (const QmlOutline::Binding& binding : qml[changes].bindings) {
            const QmlLiteral::Kind kind = QmlLiteral::of(binding.value).kind;
            if ((kind == QmlLiteral::Kind::Number || kind == QmlLiteral::Kind::Length) &&
                std::ranges::count(splitWords(listed.text, ", "), binding.name) == 0)
                listed.text += ',' + binding.name;
        }
        qml.set(animation, "properties", listed.source());
    }
}

} // namespace

void ScreenEditState::follow()
{
    try {
        outline.emplace(editor.text(), relativeText(editor.path(), context().folder));
    } catch (const Error&) {
        // The preview shows Qt's own message for the syntax error.
        return outline.reset();
    }
    std::vector<std::string> names;
    for (const QmlOutline::Object& object : outline->objects())
        names.push_back(object.type + ' ' + object.valueOf("id"));
    const auto moved = [&](std::size_t object) {
        return m_edited ? m_edited->find(static_cast<QmlText::Key>(object))
                        : placeAmong(names, m_names, object);
    };
    for (std::set<std::size_t>* objects :
         {static_cast<std::set<std::size_t>*>(&selection), &locked, &hidden}) {
        for (const std::size_t object : std::exchange(*objects, {})) {
            if (const std::optional now = moved(object))
                objects->insert(*now);
        }
    }
    bindOwner = bindOwner ? moved(*bindOwner) : std::nullopt;
    editedState = editedState ? moved(*editedState) : std::nullopt;
    if (const std::optional keys = std::exchange(m_nextSelection, std::nullopt); keys && m_edited) {
        selection.clear();
        for (const QmlText::Key key : *keys)
            selection.insert(m_edited->find(key).value());
    }
    m_names = std::move(names);
}

void ScreenEditState::change(const std::string& name, const Edit& edit)
{
    if (!outline)
        throw Error("the screen has a fault; mend that first");
    const QmlText before = *outline;
    QmlText qml = before;
    m_nextSelection.reset();
    edit(qml);
    if (qml.text() == before.text())
        return;
    checkIdsAfterEdit(before, qml);
    if (const std::optional changes = chosen() && valuesOf(*chosen()) != chosen()
                                          ? qml.find(before.keyOf(valuesOf(*chosen())))
                                          : std::nullopt)
        extendTransition(qml, qml.now(*chosen()), *changes);
    bindComponentsAfterEdit(before, qml);
    const std::vector uses = nameUses(qml);
    if (std::ranges::count(uses, "Theme", &NameUse::name) > 0)
        qml.import("Lapidary.Theme");
    const auto usesLayout = [](const QmlOutline::Object& object) {
        return std::ranges::any_of(object.bindings, [](const QmlOutline::Binding& binding) {
            return binding.name.starts_with("Layout.");
        });
    };
    if (std::ranges::any_of(qml.objects(), usesLayout))
        qml.import("QtQuick.Layouts");
    const QScopedValueRollback<const QmlText*> editing(m_edited, &qml);
    editor.setText(name, qml.text());
}

void ScreenEditState::changeAsking(const std::string& name, std::span<const QmlOutline::Binding> lost,
                                   const Edit& edit)
{
    std::vector<std::string> lines;
    for (const QmlOutline::Binding& binding : lost) {
        if (!binding.value.empty() && isHandWritten(binding))
            lines.push_back(binding.name + ": " + std::string(cutText(binding.value, 200)));
    }
    if (lines.empty())
        return change(name, edit);
    const Callback apply = [this, name, edit, asked = editor.revision()] {
        if (editor.revision() != asked)
            return context().tell("The text has changed meanwhile, so nothing was replaced.");
        change(name, edit);
    };
    context().ask({"Replace what is written there?",
                   "This would be lost:\n\n" + joined(lines, "\n"),
                   {{"Replace", apply}}});
}

void ScreenEditState::requirePreview() const
{
    if (!outline || !designer.isCurrent() || !preview())
        throw Error("the screen has a fault; mend that first");
}

std::string ScreenEditState::adopt(QmlText& qml, const std::string& source, const TypeOrigins& origins) const
{
    return adoptSource(qml, editor.path().parent_path(), context().folder, source, origins);
}

std::size_t ScreenEditState::valuesOf(std::size_t object) const
{
    if (!editedState || (*this)[*editedState].parent != object || chosen() != object)
        return object;
    for (const std::size_t changes : outline->childrenOf(*editedState)) {
        if ((*this)[changes].bareType() == "PropertyChanges" &&
            (*this)[changes].valueOf("target") == (*this)[object].valueOf("id"))
            return changes;
    }
    return object;
}

std::string ScreenEditState::valueOf(std::size_t object, const std::string& property) const
{
    const QmlOutline::Object& values = (*this)[valuesOf(object)];
    return (values.find(property) ? values : (*this)[object]).valueOf(property);
}

void ScreenEditState::choose(std::optional<std::size_t> object)
{

    selection.selectOnly(object);
    if (m_live)
        m_live->lookAgain();
    if (object)
        context().showLine((*this)[*object].line);
}

ScreenEditState::Objects ScreenEditState::outermost() const
{
    Objects objects;
    for (const std::size_t object : outline ? selection : Selection<std::size_t>()) {
        if (object > 0 && (objects.empty() || !outline->isWithin(object, objects.back())))
            objects.push_back(object);
    }
    return objects;
}

ScreenEditState::Objects ScreenEditState::selectedItems()
{
    Objects objects = outermost();
    std::erase_if(objects,
                  [this](std::size_t object) { return !itemOf(object) || !itemOf(object)->parentItem(); });
    return objects;
}

bool ScreenEditState::isUntouchable(std::size_t object) const
{
    const auto holds = [&](std::size_t outer) { return outline->isWithin(object, outer); };
    return std::ranges::any_of(locked, holds) || std::ranges::any_of(hidden, holds);
}

LiveObjects* ScreenEditState::liveObjects()
{
    if (!outline || !designer.isCurrent() || !preview())
        return nullptr;
    const std::pair edition(designer.edition(), designer.chosenPreview);
    if (std::exchange(m_liveEdition, edition) != edition || !m_live)
        m_live.emplace(*preview(), *outline, editor.path());
    return &*m_live;
}

QObject* ScreenEditState::liveOf(std::optional<std::size_t> object)
{
    return object && liveObjects() ? m_live->instanceOf(*object) : nullptr;
}

QQmlProperty ScreenEditState::propertyOf(std::size_t object, const std::string& name)
{
    QObject* live = liveOf(object);
    return live ? QQmlProperty(live, QString::fromStdString(name), qmlContext(live)) : QQmlProperty();
}

QRectF ScreenEditState::areaOf(std::optional<std::size_t> object)
{
    const QQuickItem* item = itemOf(object);
    return item ? sceneAreaOf(*item) : QRectF();
}

std::optional<std::size_t> ScreenEditState::objectAt(const Vec2& at)
{
    if (!liveObjects())
        return std::nullopt;
    const QPointF point = inPreview(at);
    const double reach = inPreview(at + 2.0).x() - point.x();
    const QSize whole = preview()->display().size;
    // A widget hides what is drawn before it. A container or a backdrop does not.
    const auto isCovering = [&](std::size_t object, double covered) {
        return (*this)[object].after == object + 1 && 8 * covered < whole.width() * whole.height();
    };
    std::optional<std::size_t> smallest;
    double least = 0;
    for (QObject* live : preview()->objects()) {
        const auto* item = qobject_cast<QQuickItem*>(live);
        const std::optional object = item && item->isVisible() ? m_live->objectOf(*live) : std::nullopt;
        const QRectF area = object ? sceneAreaOf(*item) : QRectF();
        const double covered = area.width() * area.height();
        if (!area.isEmpty() && area.adjusted(-reach, -reach, reach, reach).contains(point) &&
            (!smallest || covered <= least || isCovering(*object, covered)) && !isUntouchable(*object)) {
            smallest = object;
            least = covered;
        }
    }
    return smallest;
}

void ScreenEditState::dressPreview()
{
    if (!liveObjects())
        return;
    if (editedState && (*this)[*editedState].parent != chosen())
        editedState.reset();
    const decltype(m_dressed) wanted(designer.edition(), hidden, selection, editedState);
    if (std::exchange(m_dressed, wanted) == wanted)
        return;
    for (QObject* live : hidden.empty() ? std::vector<QObject*>() : preview()->objects()) {
        if (const std::optional object = m_live->objectOf(*live); object && hidden.contains(*object))
            QQmlProperty::write(live, QStringLiteral("opacity"), 0);
    }
    if (m_pinned)
        m_pinned->setProperty("pinned", false);
    m_pinned = chosen() && (*this)[*chosen()].bareType() == "HoverTip" ? liveOf(chosen()) : nullptr;
    if (m_pinned)
        m_pinned->setProperty("pinned", true);
    if (const QQuickItem* item = itemOf(chosen()))
        bringIntoView(*item);
    QQuickItem* inState = chosen() && valuesOf(*chosen()) != chosen() ? itemOf(chosen()) : nullptr;
    if (m_inState && m_inState != inState)
        m_inState->setState({});
    m_inState = inState;
    if (inState)
        inState->setState(QString::fromStdString(QmlLiteral::of((*this)[*editedState].valueOf("name")).text));
}

ItemPlace ScreenEditState::placeOf(const QQuickItem& item) const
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

std::string ScreenEditState::shortened(const std::string& message) const
{
    return QString::fromStdString(message)
        .remove(QString::fromStdString(pathText(context().folder) + '/'))
        .trimmed()
        .toStdString();
}

bool arranges(const QQuickItem* item)
{
    return item && (item->inherits("QQuickBasePositioner") || item->inherits("QQuickLayout") ||
                    item->property("arranges").toBool());
}

} // namespace lapidary
