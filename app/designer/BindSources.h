#pragma once

#include "authoring/screens/QmlText.h"
#include "content/Game.h"

namespace lapidary {

/// Something that a property can be bound to, or that a condition can test.
struct BindSource {
    enum class Kind : std::uint8_t { Flag, Number, Text, Picture, List, Other };
    /// A field of the rows of a list.
    struct RowField {
        /// Its path from a row, such as `value.name`.
        std::string path;
        Kind kind = Kind::Other;
    };

    std::string title;
    Kind kind = Kind::Other;
    /// The expression, with `%` for the id of what holds it.
    std::string pattern;
    /// The facet that holds it, with the id that it should get. Without one, `row` does, or nothing.
    std::string facet = {};
    std::optional<std::size_t> row = std::nullopt;
    /// The pattern of the most that it can be, if that is known.
    std::string maximum = {};
    std::vector<RowField> fields = {};
};

/// All that an object of a screen can be bound to: the row of the list that it lies in, the game's variables,
/// the facets, the player's components, and the display and the input device.
class BindSources {
public:
    /// The text and the game need not outlive it.
    BindSources(const QmlText& qml, std::size_t object, const Game& game);

    /// The titles of those of some kinds.
    [[nodiscard]] std::vector<std::string> titles(std::initializer_list<BindSource::Kind> kinds) const;
    /// Throws Error if there is none.
    [[nodiscard]] const BindSource& named(const std::string& title) const;
    /// The one that an expression of the text reads, or null.
    [[nodiscard]] const BindSource* behind(const std::string& expression) const;

private:
    void addRowOf(const QmlText& qml, std::size_t object);

    std::vector<BindSource> m_sources;
    /// By expression, for those that the text holds already.
    std::map<std::string, std::size_t> m_held;
};

/// The expression of a pattern of a source. It gives the text the facet or the row's id, where it lacks that;
/// `adopt` rewrites a facet's source for the text. The indices in `source` are those from before any edit.
std::string holdSource(QmlText& qml, const BindSource& source, const std::string& pattern,
                       const std::function<std::string(const std::string&)>& adopt);

} // namespace lapidary
