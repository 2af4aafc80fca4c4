#pragma once

#include "authoring/document/Panels.h"
#include "content/Game.h"

namespace lapidary {

/// A conversation to click through, without a world. It keeps only what was chosen and set, and runs that
/// again each time, so it follows every edit. The rules do not run: their functions give what is typed in.
class DialoguePreview {
public:
    /// Begins at a node, with nothing remembered.
    void start(const std::string& node) { m_talks = {{node}}; }
    /// The node that it began at, and the one that it stood in when it was last described.
    [[nodiscard]] std::string firstNode() const { return m_talks.empty() ? "" : m_talks.back().node; }
    [[nodiscard]] const std::string& currentNode() const { return m_current; }

    /// The fields are good until the next call.
    void describe(const Game& game, Fields& form);

private:
    class Run;

    struct Talk {
        std::string node;
        /// For each line 0, and for each set of options the choice.
        std::vector<int> answers = {};
    };

    void describeAnswers(const Run& run, Fields& form);
    void describeInputs(const Run& run, Fields& form);

    std::vector<Talk> m_talks;
    /// What variables start with, by `$name`, and what calls give, by their text.
    std::map<std::string, Value> m_given;
    std::string m_current;
};

} // namespace lapidary
