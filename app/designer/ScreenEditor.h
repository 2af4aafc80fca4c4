#pragma once

#include "authoring/data/TextEditor.h"
#include "authoring/screens/Placement.h"

#include <QPointer>
#include <QQuickItem>

namespace lapidary {

class Designer;
class Preview;
struct Widget;

/// A QML file of a game's screens: its text, and its layout in the designer's previews.
class ScreenEditor : public TextEditor {
public:
    /// The designer must outlive it.
    ScreenEditor(Workshop& workshop, const std::filesystem::path& path, Revision revision,
                 Designer& designer);
    ~ScreenEditor() override;

    const char* canvas() const override { return "ScreenCanvas"; }
    bool definesThings() const override { return false; }
    void describe(Panels& panels) override;
    CanvasView view(double seconds) override;
    Overlay overlay() override;
    void point(const Pointer& pointer) override;
    void cancel() override;
    void type(const std::string& text) override;
    std::vector<std::pair<std::string, std::string>> complete(const std::string& before) override;

    /// The one that is previewed: its own, or one that it is a part of.
    [[nodiscard]] const std::string& screen() const { return m_screen; }
    /// Where the chosen item is on the canvas, or a null rectangle.
    [[nodiscard]] QRectF chosenArea();

private:
    struct Drag {
        Vec2 from;
        /// For each axis: -1 for its low edge, 1 for its high one, 0 for neither. With neither on both, all
        /// moves.
        glm::ivec2 edges{0};
        /// What a click without a move chooses.
        std::optional<std::size_t> clicked = std::nullopt;
        ItemPlace place = {};
        /// What the properties that it has changed held before, and hold now.
        std::map<std::string, std::pair<double, double>> lengths = {};
    };

    // ScreenEditor.cpp: the text, and the panels round the canvas.
    void follow() override;
    void change(const std::string& name, const std::function<void(QmlText&)>& edit);
    /// Asks first if that would replace an expression.
    void changeProperties(const std::string& name, const std::vector<PropertyEdit>& edits,
                          const std::function<void(QmlText&)>& besides = {});
    void choose(std::optional<std::size_t> object);
    void addCommands(Panels& panels);
    void addOptions(Panels& panels);
    void addOutline(Panels& panels);
    void addPalette(Panels& panels);

    // ScreenPointing.cpp: finding items, and dragging them.
    /// Null if the graphics have failed.
    [[nodiscard]] Preview* preview() const;
    [[nodiscard]] std::optional<std::size_t> objectOf(const QObject& live) const;
    /// Null unless the preview is current and has made it.
    [[nodiscard]] QObject* liveOf(std::optional<std::size_t> object);
    [[nodiscard]] QQuickItem* itemOf(std::optional<std::size_t> object)
    {
        return qobject_cast<QQuickItem*>(liveOf(object));
    }
    [[nodiscard]] std::optional<std::size_t> objectAt(const Vec2& at);
    [[nodiscard]] QPointF inPreview(const Vec2& at) const;
    [[nodiscard]] QRectF onCanvas(const Preview& preview, const QRectF& area) const;
    [[nodiscard]] ItemPlace placeOf(const QQuickItem& item) const;
    [[nodiscard]] std::optional<glm::ivec2> handleAt(const Vec2& at);
    bool moveView(const Pointer& pointer);
    void passOn(const Pointer& pointer);
    void press(const Vec2& at);
    void dragBy(const Vec2& pixels);
    void release();
    void nudge(const Vec2& way);
    [[nodiscard]] std::size_t containerAt(const Vec2& at);
    void insert(const Widget& widget, const Vec2& at);
    void drawAudits(Overlay& overlay, Preview& preview);

    // ScreenProperties.cpp
    void addProperties(Fields& form);
    void addAnchors(Fields& form, const QQuickItem& item);
    void addProperty(Fields& form, const std::string& name, QObject* live);
    void addBinder(Fields& form, const std::vector<std::string>& properties);
    void bind(const std::string& property, const std::string& field);

    // ScreenReports.cpp
    void addSubscribers(Fields& form);
    void addLog(Fields& form);
    void addAudits(Fields& form);
    [[nodiscard]] std::string shortened(const std::string& message) const;

    Designer* m_designer;
    std::string m_screen;
    /// Nothing while the text is not QML.
    std::optional<QmlText> m_qml;
    /// The type and the id of each object, as of the last text that was QML.
    std::vector<std::string> m_names;
    std::optional<std::size_t> m_chosen;
    std::optional<std::size_t> m_hovered;
    /// The object and the property that "Bind" names.
    std::pair<std::size_t, std::string> m_bound;
    /// By object, as of an edition of the designer and its chosen preview.
    std::map<std::size_t, QPointer<QObject>> m_live;
    std::pair<int, std::size_t> m_liveEdition;
    std::optional<Drag> m_drag;
    /// The button that is down, other than in a drag of an item, and where the pointer last was.
    Pointer::Button m_held = Pointer::Button::None;
    Vec2 m_last{0};
    bool m_typing = false;
};

} // namespace lapidary
