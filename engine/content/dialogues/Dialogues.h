#pragma once

#include "core/Named.h"
#include "formats/yarn/Yarn.h"

namespace lapidary {

class Faults;
class GameFolder;
struct Game;

/// `Any` is what a function of the rules gives.
enum class YarnType : std::uint8_t { Any, Bool, Number, String };

/// The node with a title, or the group of nodes that share it.
struct DialogueNode {
    std::string name;
    std::vector<YarnNode> members = {};

    [[nodiscard]] bool isGroup() const { return !members.front().when.empty(); }
    /// What tells a member from the others in a save: its subtitle, or else its place. Empty outside a group.
    [[nodiscard]] std::string idOf(std::size_t member) const;
};

/// A `$name` of the dialogues.
struct DialogueVariable {
    std::string name;
    YarnType type = YarnType::Any;
    /// The game's variable that it stands for.
    std::optional<std::size_t> ofGame = std::nullopt;
    Value initial = {};
    /// For a smart variable, which has no value of its own.
    std::optional<YarnExpression> formula = std::nullopt;
    /// Where that is declared.
    std::string file = {};
    int line = 0;
};

/// All the .yarn files of a game.
struct Dialogues {
    Named<DialogueNode> nodes;
    Named<DialogueVariable> variables;
};

/// Empty if it has none.
[[nodiscard]] const Dialogues& dialoguesOf(const Game& game);

/// Reads dialogues/, and returns the declarations for `checkDialogues`. It comes before any file that names a
/// node.
[[nodiscard]] std::vector<YarnDeclaration> readDialogues(const GameFolder& files, Faults& faults,
                                                         Dialogues& dialogues);
/// Gives them their variables, and checks their types and the nodes that they name. The game must have its
/// variables.
void checkDialogues(std::span<const YarnDeclaration> declarations, const Game& game, Faults& faults,
                    Dialogues& dialogues);
/// Checks that each function which they call is Yarn's or among the rules' globals.
void checkDialogueCalls(const Game& game, std::span<const std::string> globals, Faults& faults);

/// What follows `#portrait:` among the tags of a line.
[[nodiscard]] std::optional<std::string> portraitTagOf(const YarnText& text);

[[nodiscard]] YarnType yarnTypeOf(const Value& value);
/// Such as `a number`.
[[nodiscard]] const char* describe(YarnType type);

} // namespace lapidary
