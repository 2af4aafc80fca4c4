#pragma once

#include "authoring/data/TextEditor.h"
#include "authoring/document/Selection.h"
#include "authoring/screens/Placement.h"

#include <QPointer>
#include <QQuickItem>

namespace lapidary {

class Designer;
class Preview;

/// What the tools and panels of the screen editor share: the outline of the text, the object that is
/// selected, and the way from an object of the text to its item in the preview and back.
class ScreenEditState {
public:
    /// Both must outlive it.
    ScreenEditState(TextEditor& document, Designer& shared) : editor(document), designer(shared) {}

    [[nodiscard]] EditorContext& context() const { return editor.context(); }
    [[nodiscard]] const Game& game() const { return editor.game(); }

    /// Parses the text again, and keeps the selection on the same object.
    void follow();
    void change(const std::string& name, const std::function<void(QmlText&)>& edit);
    /// Edits properties of the selected object. It asks first if that would replace an expression.
    void changeProperties(const std::string& name, const std::vector<PropertyEdit>& edits,
                          const std::function<void(QmlText&)>& besides = {});

    [[nodiscard]] std::optional<std::size_t> chosen() const { return selection.single(); }
    /// Selects an object, and scrolls the text to it.
    void choose(std::optional<std::size_t> object);

    /// The preview that is being edited in. Null if the graphics have failed.
    [[nodiscard]] Preview* preview() const;
    /// The live instance of an object of the outline. Null unless the preview is current and has created it.
    [[nodiscard]] QObject* liveOf(std::optional<std::size_t> object);
    [[nodiscard]] QQuickItem* itemOf(std::optional<std::size_t> object)
    {
        return qobject_cast<QQuickItem*>(liveOf(object));
    }
    /// The smallest object at a point of the canvas.
    [[nodiscard]] std::optional<std::size_t> objectAt(const Vec2& at);
    [[nodiscard]] QPointF inPreview(const Vec2& at) const;
    [[nodiscard]] QRectF onCanvas(const Preview& preview, const QRectF& area) const;
    [[nodiscard]] ItemPlace placeOf(const QQuickItem& item) const;
    /// Where the selected item is on the canvas, or a null rectangle.
    [[nodiscard]] QRectF chosenArea();
    /// A message with its paths given from the game's folder.
    [[nodiscard]] std::string shortened(const std::string& message) const;

    TextEditor& editor;
    Designer& designer;
    /// The parsed text, or nothing while it has a syntax error.
    std::optional<QmlText> outline;
    /// The selected objects, by their indices in the outline.
    Selection<std::size_t> selection;
    /// The object and the property that the field "Bind" names.
    std::pair<std::size_t, std::string> bindTarget;

private:
    [[nodiscard]] std::optional<std::size_t> objectOf(const QObject& live) const;

    /// The type and the id of each object, as of the last text that was QML.
    std::vector<std::string> m_names;
    /// The live instance of each object, cached for one version of the designer's chosen preview.
    std::map<std::size_t, QPointer<QObject>> m_live;
    std::pair<int, std::size_t> m_liveEdition;
};

[[nodiscard]] inline Vec2 vectorOf(const QPointF& point)
{
    return {point.x(), point.y()};
}

/// Whether an item places its children, as a Row or a layout does. It may be null.
[[nodiscard]] bool arranges(const QQuickItem* item);
void drawOutline(Overlay& overlay, const QRectF& area, Overlay::Tone tone, float fill = 0,
                 float width = 1.5F);

} // namespace lapidary
