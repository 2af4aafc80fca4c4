#include "designer/ScreenEditState.h"

#include "authoring/document/Forms.h"
#include "core/Files.h"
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

} // namespace

void ScreenEditState::follow()
{
    try {
        outline.emplace(editor.text(), pathText(editor.path()));
        std::vector<std::string> names;
        for (const QmlOutline::Object& object : outline->objects())
            names.push_back(object.type + ' ' + object.valueOf("id"));
        selection.selectOnly(chosen() ? placeAmong(names, m_names, *chosen()) : std::nullopt);
        m_names = std::move(names);
    } catch (const Error&) {
        // The preview shows Qt's own message for the syntax error.
        outline.reset();
    }
}

void ScreenEditState::change(const std::string& name, const std::function<void(QmlText&)>& edit)
{
    QmlText qml(editor.text(), relativeText(editor.path(), context().folder));
    edit(qml);
    if (qml.text().find("Theme.") != std::string::npos && qml.text() != editor.text())
        qml.import("Lapidary.Theme");
    editor.setText(name, qml.text());
}

void ScreenEditState::changeProperties(const std::string& name, const std::vector<PropertyEdit>& edits,
                                       const std::function<void(QmlText&)>& besides)
{
    std::vector<std::string> lost;
    for (const PropertyEdit& edit : edits) {
        if (const QmlOutline::Binding* binding = (*outline)[*chosen()].find(edit.name);
            binding && isHandWritten(*binding))
            lost.push_back(edit.name + ": " + std::string(cutText(binding->value, 200)));
    }
    const Callback apply = [this, name, edits, besides, object = *chosen(), asked = editor.revision()] {
        if (editor.revision() != asked)
            return context().tell("The text has changed meanwhile, so nothing was replaced.");
        change(name, [&](QmlText& qml) {
            for (const PropertyEdit& edit : edits)
                edit.value.empty() ? qml.unset(object, edit.name) : qml.set(object, edit.name, edit.value);
            if (besides)
                besides(qml);
        });
    };
    if (lost.empty())
        return apply();
    context().ask({"Replace what is written there?",
                   "This would be lost:\n\n" + joined(lost, "\n"),
                   {{"Replace", apply}}});
}

void ScreenEditState::choose(std::optional<std::size_t> object)
{
    selection.selectOnly(object);
    m_liveEdition = {};
    bindTarget = {};
    if (object)
        context().showLine((*outline)[*object].line);
}

Preview* ScreenEditState::preview() const
{
    const auto& previews = designer.previewSet().previews();
    return previews.empty() ? nullptr : previews[designer.chosenPreview].get();
}

std::optional<std::size_t> ScreenEditState::objectOf(const QObject& live) const
{
    const Preview::Origin origin = preview()->originOf(live);
    return origin.file == editor.path() ? outline->objectAt(origin.line, origin.column) : std::nullopt;
}

QObject* ScreenEditState::liveOf(std::optional<std::size_t> object)
{
    if (!object || !outline || !designer.isCurrent())
        return nullptr;
    const std::pair edition(designer.edition(), designer.chosenPreview);
    // The cache is per version, since what a view or a loader creates comes and goes.
    if (std::exchange(m_liveEdition, edition) != edition || (m_live.contains(*object) && !m_live[*object])) {
        m_live.clear();
        for (QObject* live : preview()->objects()) {
            if (const auto index = objectOf(*live))
                m_live.try_emplace(*index, live);
        }
    }
    return m_live.contains(*object) ? m_live[*object].data() : nullptr;
}

QPointF ScreenEditState::inPreview(const Vec2& at) const
{
    const QRectF frame = designer.frameOf(*preview());
    return (QPointF(at.x, at.y) - frame.topLeft()) * preview()->display().size.width() / frame.width();
}

QRectF ScreenEditState::onCanvas(const Preview& preview, const QRectF& area) const
{
    const QRectF frame = designer.frameOf(preview);
    const double scale = frame.width() / preview.display().size.width();
    return {frame.topLeft() + area.topLeft() * scale, area.size() * scale};
}

QRectF ScreenEditState::chosenArea()
{
    const QQuickItem* item = itemOf(chosen());
    return item ? onCanvas(*preview(), item->mapRectToScene({{}, item->size()})) : QRectF();
}

std::optional<std::size_t> ScreenEditState::objectAt(const Vec2& at)
{
    std::optional<std::size_t> smallest;
    double least = 0;
    for (QObject* live : outline&& designer.isCurrent() ? preview()->objects() : std::vector<QObject*>()) {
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
    return item && (item->inherits("QQuickBasePositioner") || item->inherits("QQuickLayout"));
}

void drawOutline(Overlay& overlay, const QRectF& area, Overlay::Tone tone, float fill, float width)
{
    overlay.box(vectorOf(area.topLeft()), vectorOf(area.bottomRight()), tone, fill, width);
}

} // namespace lapidary
