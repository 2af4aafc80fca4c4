#pragma once

#include "core/Diagnostic.h"
#include "formats/yarn/YarnStatements.h"

namespace lapidary {

/// A file of Yarn Spinner's language, with each node's statements laid out as a flat list of steps.

struct YarnBranch {
    int line = 0;
    YarnText text = {};
    YarnCondition condition = {};
    std::string key = {};
    std::size_t target = 0;
};

struct YarnStep {
    enum class Kind : std::uint8_t {
        /// Says its `text`.
        Line,
        /// Offers its `branches`. If none can be chosen, it goes on at its `target`.
        Options,
        /// Takes the most fitting of its `branches`, or else goes on at its `target`.
        Group,
        /// Goes on at its `target` unless its `condition` holds.
        Test,
        Goto,
        /// Hands its `text` to the game.
        Command,
        /// These three evaluate their `value`. `Set` gives it to the variable `name`.
        Set,
        Call,
        Wait,
        /// These two go to the node that their `value` names.
        Jump,
        Detour,
        Return,
        Stop
    };

    Kind kind = Kind::Stop;
    int line = 0;
    /// What tells it from the other steps of its node, also after the file has been edited: its `#line:` tag,
    /// or else a hash of its words.
    std::string key = {};
    YarnText text = {};
    YarnCondition condition = {};
    YarnExpression value = {};
    std::string name = {};
    std::vector<YarnBranch> branches = {};
    std::size_t target = 0;
};

struct YarnNode {
    std::string title;
    std::string file;
    /// Those of its title, and of its `===`.
    int line = 0;
    int lastLine = 0;
    std::string subtitle = {};
    /// With any, it is one of a group of nodes that share the title.
    std::vector<YarnCondition> when = {};
    bool countsVisits = true;
    /// The last is a `Return`.
    std::vector<YarnStep> steps = {};

    /// Visits each whole expression, with its line.
    void forEachExpression(const std::function<void(const YarnExpression&, int line)>& visit) const;
};

struct YarnDeclaration {
    std::string name;
    std::string file;
    int line = 0;
    YarnExpression value = {};
    /// What follows `as`, in lower case, or empty.
    std::string type = {};
};

struct YarnFile {
    std::vector<YarnNode> nodes;
    std::vector<YarnDeclaration> declarations;
    DiagnosticList faults;
};

inline constexpr std::size_t maxYarnMiB = 4;
inline constexpr std::size_t maxYarnLineBytes = 4096;

/// Reads as much as it can, and lists the faults. The text must have been decoded.
[[nodiscard]] YarnFile parseYarn(std::string_view text, const std::string& file);

} // namespace lapidary
