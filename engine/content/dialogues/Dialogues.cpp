#include "content/dialogues/Dialogues.h"

#include "content/Game.h"
#include "content/GameFolder.h"
#include "content/dialogues/YarnFunctions.h"

namespace lapidary {

namespace {

void addDialogueNode(YarnNode node, Faults& faults, Named<DialogueNode>& nodes)
{
    if (!nodes.find(node.title))
        nodes.add({node.title});
    std::vector<YarnNode>& members = nodes[nodes.require(node.title, "node")].members;
    const auto twin = std::ranges::find_if(members, [&](const YarnNode& other) {
        return node.when.empty() || other.when.empty() ||
               (!node.subtitle.empty() && other.subtitle == node.subtitle);
    });
    if (twin == members.end())
        return members.push_back(std::move(node));
    faults.add(
        node.file, node.line,
        "the node " + inQuotes(node.title) + " is also at line " + std::to_string(twin->line) + " of " +
            pathText(pathFromText(twin->file).filename()) +
            R"(; nodes can share a title only if each has a "when" header, and no two the same subtitle)");
}

} // namespace

std::string DialogueNode::idOf(std::size_t member) const
{
    return !isGroup()                         ? ""
           : members[member].subtitle.empty() ? '#' + std::to_string(member + 1)
                                              : members[member].subtitle;
}

const Dialogues& dialoguesOf(const Game& game)
{
    static const Dialogues none;
    return game.dialogues ? *game.dialogues : none;
}

std::vector<YarnDeclaration> readDialogues(const GameFolder& files, Faults& faults, Dialogues& dialogues)
{
    std::vector<YarnDeclaration> declarations;
    for (const Asset& file : files.list("dialogues", {".yarn"}, faults)) {
        try {
            const std::string name = pathText(file.path);
            YarnFile read = parseYarn(decodeText(files.read(file.path, maxYarnMiB), name), name);
            for (Diagnostic& fault : read.faults)
                faults.add(std::move(fault));
            for (YarnNode& node : read.nodes)
                addDialogueNode(std::move(node), faults, dialogues.nodes);
            std::ranges::move(read.declarations, std::back_inserter(declarations));
        } catch (const Error& error) {
            faults.add(error);
        }
    }
    return declarations;
}

void checkDialogueCalls(const Game& game, std::span<const std::string> globals, Faults& faults)
{
    std::vector<std::string> known(globals.begin(), globals.end());
    std::ranges::transform(yarnFunctions(), std::back_inserter(known), &YarnFunction::name);
    std::ranges::sort(known);
    const auto check = [&](const std::string& file, const YarnExpression& whole, int line) {
        whole.forEach([&](const YarnExpression& part) {
            if (part.kind != YarnExpression::Kind::Call || std::ranges::binary_search(known, part.name))
                return;
            faults.add(
                file, line,
                part.name == "format"
                    ? R"(Yarn's "format" is not supported; use "round_places", or a function of the rules)"
                    : "the function " + inQuotes(part.name) + " is neither Yarn's nor a global of the rules" +
                          suggestion(part.name, known));
        });
    };
    for (const DialogueNode& titled : dialoguesOf(game).nodes) {
        for (const YarnNode& node : titled.members)
            node.forEachExpression(std::bind_front(check, node.file));
    }
    for (const DialogueVariable& variable : dialoguesOf(game).variables) {
        if (variable.formula)
            check(variable.file, *variable.formula, variable.line);
    }
}

std::optional<std::string> portraitTagOf(const YarnText& text)
{
    constexpr std::string_view start = "portrait:";
    const auto tag =
        std::ranges::find_if(text.tags, [&](const std::string& one) { return one.starts_with(start); });
    return tag == text.tags.end() ? std::nullopt : std::optional(tag->substr(start.size()));
}

YarnType yarnTypeOf(const Value& value)
{
    return value.as<bool>()                                 ? YarnType::Bool
           : value.as<std::string>()                        ? YarnType::String
           : value.as<double>() || value.as<std::int64_t>() ? YarnType::Number
                                                            : YarnType::Any;
}

const char* describe(YarnType type)
{
    return std::array{"something else", "true or false", "a number",
                      "a string"}[static_cast<std::size_t>(type)];
}

} // namespace lapidary
