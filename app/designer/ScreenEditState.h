#pragma once

#include "authoring/data/TextEditor.h"
#include "authoring/document/Selection.h"
#include "authoring/screens/Placement.h"
#include "designer/LiveObjects.h"
#include "designer/PreviewView.h"
#include "designer/ScreenTypes.h"

#include <QQmlProperty>

namespace lapidary {

/// What the tools and panels of the screen editor share: the outline of the text, what is selected, and the
/// way from an object of the text to its item in the preview and back.
class ScreenEditState : public PreviewView {
public:
    using Edit = std::function<void(QmlText&)>;
    using Objects = std::vector<std::size_t>;

    /// Both must outlive it.
    ScreenEditState(TextEditor& document, Designer& shared) : PreviewView(shared), editor(document) {}

    [[nodiscard]] EditorContext& context() const { return editor.context(); }
    [[nodiscard]] const Game& game() const { return editor.game(); }
    /// The text must be QML.
    [[nodiscard]] const QmlOutline::Object& operator[](std::size_t object) const
    {
        return (*outline)[object];
    }

    /// Parses the text again, and keeps the selection on the same objects.
    void follow();
    /// Makes one step of the history. Throws Error, and changes nothing, if code would lose an id that it
    /// uses.
    void change(const std::string& name, const Edit& edit);
    /// Within such an edit: selects these objects of the edited text once it is done.
    void selectAfterChange(std::vector<QmlText::Key> keys) { m_nextSelection = std::move(keys); }
    /// Like `change`, but asks first if any of `lost` is an expression that a form could not write again.
    void changeAsking(const std::string& name, std::span<const QmlOutline::Binding> lost, const Edit& edit);
    /// Throws Error unless the preview shows the text as it is.
    void requirePreview() const;

    /// The designer's own QML, with the types as this file must write them.
    [[nodiscard]] std::string adopt(QmlText& qml, const std::string& source,
                                    const TypeOrigins& origins = TypeOrigins::stock()) const;
    [[nodiscard]] TypeOrigins origins() const { return {outline->imports(), editor.path().parent_path()}; }
    /// The object that holds an object's values: itself, or its PropertyChanges in the state being edited.
    [[nodiscard]] std::size_t valuesOf(std::size_t object) const;
    /// The source of a property, in that state if that changes it; or empty.
    [[nodiscard]] std::string valueOf(std::size_t object, const std::string& property) const;

    [[nodiscard]] std::optional<std::size_t> chosen() const { return selection.single(); }
    /// Selects an object, and scrolls the text to it.
    void choose(std::optional<std::size_t> object);
    /// The selected children that lie in no other selected one, in order.
    [[nodiscard]] Objects outermost() const;
    /// Those of them that are items of the preview.
    [[nodiscard]] Objects selectedItems();
    /// Whether it, or what it lies in, is locked or hidden.
    [[nodiscard]] bool isUntouchable(std::size_t object) const;

    /// The live instance of an object of the outline. Null unless the preview is current and has created it.
    [[nodiscard]] QObject* liveOf(std::optional<std::size_t> object);
    [[nodiscard]] QQuickItem* itemOf(std::optional<std::size_t> object)
    {
        return qobject_cast<QQuickItem*>(liveOf(object));
    }
    /// Invalid if there is no such instance or property.
    [[nodiscard]] QQmlProperty propertyOf(std::size_t object, const std::string& name);
    /// Where an object is in the preview, or a null rectangle.
    [[nodiscard]] QRectF areaOf(std::optional<std::size_t> object);
    /// The object on top at a point of the canvas, or else the smallest there. None is locked or hidden.
    [[nodiscard]] std::optional<std::size_t> objectAt(const Vec2& at);
    [[nodiscard]] ItemPlace placeOf(const QQuickItem& item) const;
    /// Hides in the preview what is hidden in the outline, and shows the state, the tab and the tooltip that
    /// are being edited.
    void dressPreview();

    /// A message with its paths given from the game's folder.
    [[nodiscard]] std::string shortened(const std::string& message) const;

    TextEditor& editor;
    /// The parsed text, or nothing while it has a syntax error.
    std::optional<QmlText> outline;
    /// These are by the objects' indices in the outline. Locking and hiding hold only in the designer.
    Selection<std::size_t> selection;
    std::set<std::size_t> locked;
    std::set<std::size_t> hidden;
    /// The State whose values are being edited. It counts while its item is the chosen one.
    std::optional<std::size_t> editedState;
    /// The property that the field "Bind" names, and the object that it was chosen for.
    std::string bindTarget;
    std::optional<std::size_t> bindOwner;

private:
    /// Null unless the preview is current.
    [[nodiscard]] LiveObjects* liveObjects();

    /// The type and the id of each object, as of the last text that was QML.
    std::vector<std::string> m_names;
    /// While an edit is being committed: its result, whose keys tell where the objects have gone.
    const QmlText* m_edited = nullptr;
    std::optional<std::vector<QmlText::Key>> m_nextSelection;
    /// For one version of the designer's chosen preview.
    std::optional<LiveObjects> m_live;
    std::pair<int, std::size_t> m_liveEdition;
    /// What `dressPreview` last went by, the tooltip that it has pinned, and the item that it has put into a
    /// state.
    std::tuple<int, std::set<std::size_t>, std::set<std::size_t>, std::optional<std::size_t>> m_dressed;
    QPointer<QObject> m_pinned;
    QPointer<QQuickItem> m_inState;
};

/// Whether an item places its children, as a Row or a layout does. It may be null.
[[nodiscard]] bool arranges(const QQuickItem* item);

} // namespace lapidary
