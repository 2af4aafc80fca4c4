#pragma once

#include "designer/BindSources.h"
#include "designer/ScreenEditState.h"

namespace lapidary {

/// One property of an object of the screen, as the inspector reads and changes it. It is good until the text
/// changes.
class EditedProperty {
public:
    enum class Kind : std::uint8_t {
        Flag,
        Whole,
        Number,
        Length,
        Text,
        Words,
        Colour,
        Picture,
        Model,
        Choice,
        Position,
        Other
    };
    /// Changes the value, and the text besides.
    using Edit = std::function<void(ConditionalValue&, QmlText&)>;

    /// The state must outlive it. With an item that a Reveal shows and hides, `visible` is that one's
    /// `shown`.
    EditedProperty(ScreenEditState& state, std::size_t object, std::string name);

    [[nodiscard]] ScreenEditState& state() const { return *m_state; }
    [[nodiscard]] std::size_t object() const { return m_object; }
    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] QQmlProperty live() const { return m_state->propertyOf(m_object, m_name); }
    /// Whether the text sets it: in the state that is being edited, if one is.
    [[nodiscard]] bool isSet() const
    {
        return (*m_state)[m_state->valuesOf(m_object)].find(m_name) != nullptr;
    }
    /// As it is written. Where nothing is, it has the source of its present value.
    [[nodiscard]] ConditionalValue value() const;

    /// Makes one step of the history. `lost` is the source that the edit replaces, which it asks about first
    /// if that is an expression. With `forAll`, the other selected objects that have the property change too.
    void change(const std::string& step, const Edit& edit, const std::string& lost = {},
                bool forAll = false) const;
    /// Within an edit: writes another source, or with an empty one removes the binding.
    void write(QmlText& qml, const std::string& source) const;
    /// Within an edit: the expression of a source, or of another pattern of it.
    [[nodiscard]] std::string hold(QmlText& qml, const BindSource& source,
                                   const std::string& pattern = {}) const;

private:
    [[nodiscard]] std::string sourceOfLive() const;

    ScreenEditState* m_state;
    std::size_t m_object;
    std::string m_name;
    Kind m_kind = Kind::Other;
};

/// The names of the theme's colours, each with its value in the previews.
[[nodiscard]] std::vector<std::pair<std::string, QColor>> themeColours(const ScreenEditState& state);

} // namespace lapidary
