#include "authoring/data/TextEditor.h"
#include "authoring/dialogues/DialogueGraph.h"
#include "authoring/dialogues/DialoguePreview.h"
#include "authoring/dialogues/YarnCompletion.h"
#include "authoring/document/DocumentKinds.h"
#include "authoring/document/Forms.h"

namespace lapidary {

namespace {

/// A .yarn file: its text, a graph of its nodes, and a preview.
class DialogueEditor final : public TextEditor {
public:
    using TextEditor::TextEditor;

    const char* canvas() const override { return "DialogueCanvas"; }

    void describe(Panels& panels) override
    {
        m_graph = graphOfDialogue(parseYarn(contents().text, pathText(path())), dialoguesOf(game()));
        panels.hint = "Click a node to try it, and drag to move the graph. Grey arrows are jumps, and purple "
                      "ones detours. Ctrl+Space completes a name.";
        panels.entitiesTitle = "Nodes";
        std::vector<std::string> titles;
        for (const NodeGraph::Box& box : m_graph.boxes()) {
            if (box.line == 0)
                continue;
            titles.push_back(box.title);
            panels.entities.push_back({box.title, "dialogue", [this, box] { choose(box); },
                                       sameName(box.title, m_preview.firstNode())});
        }
        if (titles.empty()) {
            panels.inspector.push_back(noteField("A node begins with a line such as \"title: Start\" and a "
                                                 "line \"---\", and ends with a line \"===\"."));
            return;
        }
        if (std::ranges::count(titles, m_preview.firstNode()) == 0) {
            m_preview.start(titles.front());
            panels.entities.front().selected = true;
        }
        const std::string chosen = m_preview.firstNode();
        panels.commands.push_back({"dialogue.renameNode", "Edit", "Rename the node…", "F2", "",
                                   [this, chosen] { context().rename("node", chosen); }});
        panels.inspector.push_back(headingField("Preview of " + chosen));
        m_preview.describe(game(), panels.inspector);
    }

    Overlay overlay() override
    {
        Overlay overlay;
        m_graph.draw(overlay, shift(), size(), m_preview.currentNode());
        return overlay;
    }

    void point(const Pointer& pointer) override
    {
        constexpr double pointsPerNotch = 40;
        if (pointer.kind == Pointer::Kind::Wheel)
            m_scroll[pointer.shift ? 0 : 1] -= pointer.wheel * pointsPerNotch;
        if (pointer.kind == Pointer::Kind::Move && m_grip)
            m_scroll -= pointer.at - *std::exchange(m_grip, pointer.at);
        if (pointer.kind == Pointer::Kind::Release)
            m_grip.reset();
        m_scroll =
            glm::clamp(m_scroll, Vec2(0), glm::max(m_graph.bounds().size() + 2 * margin - size(), 0.0));
        if (pointer.kind != Pointer::Kind::Press)
            return;
        m_grip = pointer.at;
        if (const NodeGraph::Box* box = m_graph.boxAt(pointer.at - shift()); box && box->line > 0)
            choose(*box);
    }

    void cancel() override { m_grip.reset(); }

    std::vector<std::pair<std::string, std::string>> complete(const std::string& before) override
    {
        return completeYarn(before, game());
    }

private:
    static constexpr double margin = 12;

    /// A graph that fits lies in the middle.
    [[nodiscard]] Vec2 shift() const
    {
        return glm::round(glm::max((size() - m_graph.bounds().size()) / 2.0, margin) - m_scroll);
    }

    void choose(const NodeGraph::Box& box)
    {
        m_preview.start(box.title);
        const Vec2 beyond = box.area.high + 2 * margin - size();
        m_scroll = glm::min(glm::max(m_scroll, beyond), box.area.low);
        if (context().showLine)
            context().showLine(box.line);
        if (context().refresh)
            context().refresh();
    }

    NodeGraph m_graph;
    DialoguePreview m_preview;
    Vec2 m_scroll{0};
    std::optional<Vec2> m_grip;
};

} // namespace

DocumentKind dialogueKind()
{
    return {"dialogue", [](std::string_view relative) { return relative.ends_with(".yarn"); },
            textKind().read, openAs<DialogueEditor>};
}

} // namespace lapidary
