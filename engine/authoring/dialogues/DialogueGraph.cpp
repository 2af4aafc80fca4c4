#include "authoring/dialogues/DialogueGraph.h"

namespace lapidary {

NodeGraph graphOfDialogue(const YarnFile& file, const Dialogues& all)
{
    NodeGraph graph;
    const auto indexOf = [&](const std::string& title, int line) {
        return graph.add({title, line, line == 0 && !all.nodes.find(title)});
    };
    for (const YarnNode& node : file.nodes)
        indexOf(node.title, node.line);
    for (const YarnNode& node : file.nodes) {
        for (const YarnStep& step : node.steps) {
            const bool isDetour = step.kind == YarnStep::Kind::Detour;
            if (const std::string& title = step.value.value.text();
                (isDetour || step.kind == YarnStep::Kind::Jump) && !title.empty())
                graph.link({indexOf(node.title, 0), indexOf(title, 0), isDetour});
        }
    }
    graph.layOut();
    return graph;
}

} // namespace lapidary
