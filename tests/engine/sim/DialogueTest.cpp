#include "gameplay/dialogue/Dialogue.h"
#include "core/Files.h"
#include "engine/sim/ScriptedFixture.h"
#include "engine/storage/Saved.h"

namespace lapidary::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// Prints what happens as Yarn Spinner's test plans have it.
constexpr auto printDialogue = R"(
    local function tags(all) return #all == 0 and '' or ' #' .. table.concat(all, ' #') end
    on('dialogueLine', function(e) print('line: `' .. (e.speaker and e.speaker .. ': ' or '') .. e.text .. '`' .. tags(e.tags)) end)
    on('dialogueChoices', function(e)
        for _, one in ipairs(e.choices) do print('option: `' .. one.text .. '`' .. tags(one.tags) .. (one.enabled and '' or ' [disabled]')) end
    end)
    on('dialogueCommand', function(e) print('command: `' .. e.text .. '`') end)
    on('dialogueEnd', function() print('stop') end)
    on('action', 'talk', function(e) game.talk(e.value or 'Start') end) )";

Action talking(Value node = {})
{
    return {.kind = actions::named, .x = 1, .name = "talk", .value = std::move(node)};
}

Action advancing(double choice = 0)
{
    return {.kind = actions::advanceDialogue, .x = choice};
}

std::string yarnNode(const std::string& title, const std::string& body)
{
    return "title: " + title + "\n---\n" + body + "\n===\n";
}

/// The plans' own runner does not compare tags, and some of theirs are not in the dialogue.
std::string withoutTags(const std::string& step)
{
    return step.substr(0, step.rfind('`') + 1) + (step.ends_with("[disabled]") ? " [disabled]" : "") +
           (step == "stop" ? step : "");
}

class Dialogue : public ScriptedFixture {
protected:
    Dialogue()
    {
        declare(
            R"("actions": {"talk": {}}, "variables": {"gold": "integer", "bag": {"type": "list", "of": "text"}})");
    }

    /// A whole conversation, in which each choice is the last that is enabled.
    Lines converse(const std::string& yarn, const std::string& rules = {})
    {
        write("dialogues/a.yarn", yarn);
        start(printDialogue + rules);
        Lines all;
        for (Lines lines = run(1, {talking()}); !lines.empty() && all.size() < 100;) {
            all.insert(all.end(), lines.begin(), lines.end());
            int options = 0;
            int choice = 0;
            for (const std::string& line : lines) {
                options += line.starts_with("option") ? 1 : 0;
                choice = line.ends_with("[disabled]") ? choice : options;
            }
            lines = run(1, {advancing(choice)});
        }
        return all;
    }

    std::string faultsOf(const std::string& body)
    {
        write("dialogues/a.yarn", yarnNode("Start", body));
        return faults();
    }

    /// Plays a plan. Each of its `set`s is a node of its own that runs first.
    void follow(const std::filesystem::path& yarn, const Lines& plan)
    {
        std::string setters;
        for (std::size_t line = 0; line < plan.size(); ++line) {
            if (plan[line].starts_with("set: "))
                setters += yarnNode("Set" + std::to_string(line), "<<set " + plan[line].substr(5) + ">>");
        }
        write("dialogues/a.yarn", readFile(yarn, 1));
        write("dialogues/b.yarn", setters);
        start(printDialogue);
        Lines due;
        Action next = talking();
        for (std::size_t line = 0; line < plan.size(); ++line) {
            if (const std::string& step = plan[line]; step.starts_with("set: ")) {
                run(1, {talking("Set" + std::to_string(line))});
            } else if (step.starts_with("select: ") || step == "---") {
                next = step == "---" ? talking() : advancing(std::stoi(step.substr(8)));
            } else {
                due = due.empty() ? run(1, {std::exchange(next, advancing())}) : due;
                ASSERT_FALSE(due.empty()) << step;
                ASSERT_EQ(withoutTags(due.front()), withoutTags(step));
                due.erase(due.begin());
            }
        }
    }
};

TEST_F(Dialogue, YarnSpinnersOwnPlansPass)
{
    if (!std::filesystem::exists(samplesFolder() / "yarn"))
        GTEST_SKIP() << "there are no samples; set LAPIDARY_SAMPLES";
    int plans = 0;
    for (std::filesystem::path file : std::filesystem::directory_iterator(samplesFolder() / "yarn")) {
        if (file.extension() != ".testplan")
            continue;
        SCOPED_TRACE(file);
        Lines plan;
        for (const std::string& line : splitWords(readFile(file, 1), "\r\n")) {
            if (const std::string step(withoutSpaces(line));
                !step.empty() && !step.starts_with('#') && !step.starts_with("saliency"))
                plan.push_back(step);
        }
        follow(file.replace_extension(".yarn"), plan);
        ++plans;
    }
    EXPECT_GE(plans, 10);
}

TEST_F(Dialogue, OptionsDetoursAndGroupsRunInOrder)
{
    EXPECT_THAT(
        converse(yarnNode("Start",
                          "Ann: Hello #warm\n-> Stay\n    <<detour Aside>>\n-> Pay <<if $gold > 0>>\n"
                          "<<if visited_count(\"Aside\") < 3>>\n<<jump Start>>\n<<endif>>") +
                 yarnNode("Aside", "=> Often\n=> First <<once>>\n<<return>>\nNever")),
        AllOf(testing::SizeIs(13),
              testing::IsSupersetOf({"line: `Ann: Hello` #warm #lastline", "option: `Pay` [disabled]"}),
              Contains("line: `First`").Times(1), Contains("line: `Often`").Times(2)));
}

TEST_F(Dialogue, BlankLinesAndIndentationPartOptionsAsInYarnSpinner)
{
    for (const char* body :
         {"-> A\n    a\n    \n-> B", " -> A\n    a\n-> B", "-> A\n    a\n  -> B", "-> A\n\t-> C\n-> B"})
        EXPECT_THAT(converse(yarnNode("Start", body)), ElementsAre("option: `A`", "option: `B`", "stop"))
            << body;
    EXPECT_THAT(converse(yarnNode("Start", "-> A\n    a\n\n-> B")),
                ElementsAre("option: `A`", "line: `a`", "option: `B`", "stop"));
}

TEST_F(Dialogue, LinesAreReadAsInYarnSpinner)
{
    for (const auto& [line, heard] : std::initializer_list<std::pair<const char*, const char*>>{
             {"Ann:Hi", "line: `Ann: Hi`"},
             {"At 12:30", "line: `At 12:30`"},
             {"[b]Ann: Hi[/b]", "line: `Ann: Hi`"},
             {"[b]Ann:[/b] Hi", "line: `Ann: Hi`"},
             {R"([character name="Bob"/]Hi)", "line: `Bob: Hi`"},
             {"[nomarkup]a: [b] c[/nomarkup]", "line: `a: [b] c`"},
             {"[color=red]a [color=blue]b[/color] c[/color]", "line: `a b c`"},
             {"Hi #see:a://b #c", "line: `Hi` #see:a://b #c"},
             {"{0.1 + 0.2 == 0.3} {floor(0.29 * 100)} {10 / 3} {7.5 % 2} {16777217 + 2} {.5}",
              "line: `True 29 3.3333333 0 16777219 0.5`"},
             {"=> one <<if true>>\n=> two <<if not false>>", "line: `two`"},
             {"<<stop music>>", "command: `stop music`"}})
        EXPECT_THAT(converse(yarnNode("Start", line), "on('dialogueCommand', function() end)"),
                    ElementsAre(heard, "stop"));
}

TEST_F(Dialogue, ItSharesVariablesAndFunctionsWithTheRules)
{
    EXPECT_THAT(
        converse(
            yarnNode("Start",
                     "<<declare $rich = $gold > 5>>\n<<set $gold += twice(2)>>\n<<give \"a b\" {$gold}>>\n"
                     "{$gold} [plural value={$gold} one=\"coin\" other=\"coins\"/], {$rich}"),
            R"(function twice(n) return 2 * n end
                            on('dialogueCommand', 'give', function(e) print(e.arguments[1]) vars.gold = vars.gold + e.arguments[2] end))"),
        ElementsAre(R"(command: `give "a b" 4`)", "a b", "line: `8 coins, True`", "stop"));
}

TEST_F(Dialogue, AValueStaysTextWhateverItHolds)
{
    EXPECT_THAT(converse(yarnNode("Start", "[b]{name()}[/b]!"),
                         "function name() return 'Eve: [/b] {$gold} #x <<stop>>' end"),
                ElementsAre("line: `Eve: [/b] {$gold} #x <<stop>>!`", "stop"));
}

TEST_F(Dialogue, AFailureEndsItWithItsLine)
{
    EXPECT_THAT(converse(yarnNode("Start", "Fine\n{1 / $gold}")),
                ElementsAre("line: `Fine`", "dialogues/a.yarn:4: this divides by zero", "stop"));
    EXPECT_THAT(converse(yarnNode("Start", "<<jump Start>>")),
                ElementsAre(HasSubstr("a.yarn:3: the conversation runs in a circle"), "stop"));
    EXPECT_THAT(converse(yarnNode("Start", "<<detour Start>>")),
                ElementsAre(HasSubstr("64 detours"), "stop"));
}

TEST_F(Dialogue, FaultsHaveTheirLineAndCause)
{
    for (const auto& [body, fault] : std::initializer_list<std::pair<const char*, const char*>>{
             {"<<jump Strat>>", R"(:3: there is no node "Strat"; did you mean "Start"?)"},
             {"<<if visited(\"Nope\")>>\n<<endif>>", R"(:3: there is no node "Nope")"},
             {"<<set $gold to \"x\">>", R"(:3: the value of "$gold" must be a number, not a string)"},
             {"A\n-> B <<if $gold>>", ":4: a condition must be true or false, not a number"},
             {"{$glod + 1}", R"(:3: nothing declares or sets "$glod"; did you mean "gold"?)"},
             {"{$bag}", "is no flag, number or text"},
             {"{flor(1)}", R"(:3: the function "flor" is neither Yarn's nor a global of the rules)"},
             {"<<if true>>\nA", ":3: "},
             {"<<enum Food>>\n<<case Pie>>\n<<endenum>>", "enum"},
             {"<<declare $a = $b>>\n<<declare $b = $a + 1>>", "depends on itself"},
             {"<<declare $a = \" as \"as\tnumber>>", "must be a number, not a string"},
             {"<<declare $a = 1 as>>", R"(:3: a type must follow "as")"},
             {"<<declare $a = nope()>>", R"(:3: the function "nope")"},
             {"{visited(\"Start.x\")}", R"(has the subtitle "x")"},
             {"{format(\"{0}\", 1)}", R"(Yarn's "format" is not supported)"},
             {"<<return sword>>", ":3: <<return>> takes nothing"},
             {"A #portrait:nobody", R"("nobody")"}})
        EXPECT_THAT(faultsOf(body), AllOf(HasSubstr("a.yarn:"), HasSubstr(fault)));
    write("rules/a.lua", "on('start', function() game.talk('Nope') end)");
    EXPECT_THAT(faultsOf("A"), HasSubstr(R"(a.lua:1: there is no node "Nope")"));
}

TEST_F(Dialogue, AWaitAndATimelineWaitForIt)
{
    write("dialogues/a.yarn", yarnNode("Start", "<<wait 0.5>>\nHello"));
    write("timelines/scene.json",
          R"({"seconds": 1, "markers": [{"name": "m", "at": 0.25, "talk": "Start"}]})");
    start(printDialogue + std::string("on('start', function() game.playTimeline('scene') end) "
                                      "on('timelineEnd', function() print('end') end)"));
    EXPECT_THAT(run(40), testing::IsEmpty());
    EXPECT_THAT(run(200), ElementsAre("line: `Hello`"));
    EXPECT_THAT(run(40, {advancing()}), ElementsAre("stop"));
    EXPECT_THAT(run(10), ElementsAre("end"));
}

TEST_F(Saved, AConversationGoesOnAtItsLineInADialogueThatHasChanged)
{
    const auto heard = [&](const std::string& yarn, const Action& action) {
        write("dialogues/a.yarn", yarn);
        Session session(file, load());
        session.wait(1);
        session.open.simulation->step(std::vector{action});
        session.save();
        std::vector lines = session.open.notices;
        std::ranges::transform(session.open.simulation->takeEffects(), std::back_inserter(lines),
                               &Effect::text);
        std::erase(lines, "");
        return lines;
    };
    declare(R"("actions": {"talk": {}})");
    write("rules/a.lua", printDialogue);
    EXPECT_THAT(heard(yarnNode("Start", "<<once>>\nA\n<<endonce>>\nB\nC"), talking()), Contains("line: `A`"));
    EXPECT_THAT(heard(yarnNode("Start", "New\n<<once>>\nA\n<<endonce>>\nB\nC"), advancing()),
                Contains("line: `B`"));
    declare(R"("actions": {"talk": {}}, "renamed": {"nodes": {"Start": "Begin"}})");
    const std::string renamed = yarnNode("Begin", "<<once>>\nA\n<<endonce>>\nB\nC");
    EXPECT_THAT(heard(renamed, advancing()), Contains("line: `C`"));
    EXPECT_THAT(heard(renamed, talking("Begin")), Contains("line: `B`"));
    EXPECT_THAT(heard(yarnNode("Begin", "-> Only this"), advancing()),
                AllOf(Contains(HasSubstr("so the conversation ends")), Contains("stop")));
    static_cast<void>(heard(yarnNode("Begin", "-> Yes\n    Good\n-> No"), talking("Begin")));
    EXPECT_THAT(heard(yarnNode("Begin", "Hello\n-> Perhaps\n-> Yes\n    Good\n-> No"), advancing(2)),
                Contains("line: `Good`"));
}

} // namespace
} // namespace lapidary::test
