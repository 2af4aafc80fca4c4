#include "authoring/dialogues/DialoguePreview.h"

#include "authoring/document/Forms.h"
#include "content/dialogues/Conversation.h"
#include "content/dialogues/YarnFunctions.h"
#include "tiles/TiledNode.h"

namespace lapidary {

namespace {

/// What a function of the rules gives at first: 0 where a dialogue reckons with it, and else false.
Value guessedResultOf(const std::string& function, const Dialogues& dialogues)
{
    Value result = false;
    const auto look = [&](const YarnExpression& part) {
        const bool isOperand = part.kind == YarnExpression::Kind::Operator &&
                               std::ranges::count(part.operands, function, &YarnExpression::name) > 0;
        if (!isOperand || operandTypeOf(part.name) == YarnType::Bool)
            return;
        const bool hasText = std::ranges::any_of(
            part.operands, [](const YarnExpression& one) { return one.value.as<std::string>() != nullptr; });
        result = hasText ? Value("") : Value(0.0);
    };
    for (const DialogueNode& titled : dialogues.nodes) {
        for (const YarnNode& node : titled.members)
            node.forEachExpression([&](const YarnExpression& whole, int) { whole.forEach(look); });
    }
    return result;
}

/// As a value is typed into the preview.
Value valueOfWord(const std::string& text)
{
    const std::optional number = parseNumber(text);
    return number                                     ? Value(*number)
           : isAmong(lowerCase(text), " true false ") ? Value(sameName(text, "true"))
                                                      : Value(text);
}

} // namespace

/// All the conversations so far, run from their beginning.
class DialoguePreview::Run final : public DialogueHost {
public:
    Run(const Game& game, const std::map<std::string, Value>& given)
        : dialogues(dialoguesOf(game)), m_given(given)
    {
        for (const DialogueVariable& variable : dialogues.variables) {
            if (variable.formula)
                continue;
            const auto own = given.find('$' + variable.name);
            const Value initial =
                variable.ofGame ? game.variables[*variable.ofGame].initial : variable.initial;
            const Value value = initials['$' + variable.name] = own == given.end() ? initial : own->second;
            if (variable.ofGame)
                m_variables[*variable.ofGame] = value;
            else
                m_memory.variables = m_memory.variables.withKeys({{foldCase(variable.name), value}});
        }
    }

    /// Drops the answers that no longer fit.
    void play(Talk& talk)
    {
        DialogueRunner runner(dialogues, conversation, m_memory, *this);
        transcript.clear();
        std::size_t used = 0;
        try {
            runner.start(talk.node);
            for (runUntilAsked(runner);
                 used < talk.answers.size() && conversation.accepts(talk.answers[used]);
                 runUntilAsked(runner)) {
                if (conversation.status == Conversation::Status::AtChoices && talk.answers[used] > 0)
                    transcript.push_back("→ " + optionAt(talk.answers[used] - 1));
                runner.resume(talk.answers[used++]);
            }
            talk.answers.resize(used);
        } catch (const Error& error) {
            transcript.push_back("Stopped: " + error.diagnostics().front().message);
            conversation = {};
        }
    }

    [[nodiscard]] std::string optionAt(std::size_t index) const
    {
        const YarnText& text = currentStepOf(conversation, dialogues).branches[index].text;
        return plainTextOf(renderYarnText(text.text, text, conversation.words[index].values, "en"));
    }

    [[nodiscard]] Value valueOf(const DialogueVariable& variable) const
    {
        return variable.ofGame ? m_variables.at(*variable.ofGame)
                               : m_memory.variables.entry(foldCase(variable.name));
    }

    Value gameVariable(std::size_t index) override { return m_variables[index]; }
    void setGameVariable(std::size_t index, const Value& value) override { m_variables[index] = value; }
    double chance() override { return m_random.unit(); }
    Value call(const std::string& function, const Value::List& arguments) override
    {
        std::vector<std::string> words;
        std::ranges::transform(arguments, std::back_inserter(words), yarnText);
        const auto [known, isNew] = calls.try_emplace(function + '(' + joined(words, ", ") + ')');
        if (isNew)
            known->second = m_given.contains(known->first) ? m_given.at(known->first)
                                                           : guessedResultOf(function, dialogues);
        return known->second;
    }

    const Dialogues& dialogues;
    Conversation conversation;
    /// Of the latest conversation.
    std::vector<std::string> transcript;
    std::map<std::string, Value> initials;
    std::map<std::string, Value> calls;

private:
    void runUntilAsked(DialogueRunner& runner)
    {
        using Kind = DialogueRunner::Stop::Kind;
        while (conversation.status == Conversation::Status::Running) {
            const DialogueRunner::Stop stop = runner.run();
            if (stop.kind == Kind::Command || stop.kind == Kind::Wait)
                transcript.push_back((stop.kind == Kind::Wait ? "<<wait " : "<<") + yarnText(stop.value) +
                                     ">>");
            if (stop.kind == Kind::Wait)
                runner.resume(0);
            if (stop.kind != Kind::Line)
                continue;
            const YarnText& text = currentStepOf(conversation, dialogues).text;
            transcript.push_back(
                plainTextOf(renderYarnText((text.speaker.empty() ? "" : text.speaker + ": ") + text.text,
                                           text, conversation.words.front().values, "en")));
        }
    }

    const std::map<std::string, Value>& m_given;
    DialogueMemory m_memory;
    std::map<std::size_t, Value> m_variables;
    Random m_random{1};
};

void DialoguePreview::describeAnswers(const Run& run, Fields& form)
{
    const Conversation& conversation = run.conversation;
    const auto answer = [this](int choice) {
        return [this, choice] { m_talks.back().answers.push_back(choice); };
    };
    for (int choice = 1;
         conversation.status == Conversation::Status::AtChoices && choice <= std::ssize(conversation.words);
         ++choice) {
        const std::string text = run.optionAt(choice - 1);
        form.push_back(conversation.accepts(choice) ? buttonField(text, answer(choice))
                                                    : noteField("Not offered: " + text));
    }
    if (conversation.accepts(0))
        form.push_back(buttonField("Continue", answer(0)));
    if (conversation.status == Conversation::Status::Over) {
        form.push_back(noteField("The conversation is over."));
        form.push_back(buttonField("Talk again", [this] { m_talks.push_back({m_talks.back().node}); }));
        form.back().help = "Begins it again, with what has been seen and set so far.";
    }
    if (m_talks.size() == 1 && m_talks.back().answers.empty())
        return;
    form.push_back(buttonField("Step back", [this] {
        if (m_talks.back().answers.empty())
            m_talks.pop_back();
        else
            m_talks.back().answers.pop_back();
    }));
    form.push_back(buttonField("Start afresh", [this] { start(firstNode()); }));
}

void DialoguePreview::describeInputs(const Run& run, Fields& form)
{
    const auto addInput = [&](const std::string& name, const Value& value, std::string help) {
        const auto set = [this, name](Value given) { m_given[name] = std::move(given); };
        if (value.as<bool>() && name.starts_with('$'))
            form.push_back(flagField(name, value.flag(), set, std::move(help)));
        else if (yarnTypeOf(value) == YarnType::Number && name.starts_with('$'))
            form.push_back(numberField(name, value.number(), {}, set, std::move(help)));
        else
            form.push_back(textField(
                name, value.as<bool>() ? lowerCase(yarnText(value)) : yarnText(value),
                [=](const std::string& text) {
                    set(name.starts_with('$') ? Value(text) : valueOfWord(text));
                },
                std::move(help)));
        form.back().reset = m_given.contains(name) ? [this, name] { m_given.erase(name); } : Callback();
    };
    if (!run.calls.empty())
        form.push_back(headingField("What the rules answer"));
    for (const auto& [call, value] : run.calls)
        addInput(call, value, "The rules do not run here. Type true, false, a number or a text.");
    if (!run.initials.empty())
        form.push_back(headingField("Variables at the start"));
    for (const auto& [name, value] : run.initials) {
        const Value now = run.valueOf(*run.dialogues.variables.find(name.substr(1)));
        addInput(name, value, {});
        if (yarnText(now) != yarnText(value))
            form.push_back(noteField("It is now " + yarnText(now) + '.'));
    }
}

void DialoguePreview::describe(const Game& game, Fields& form)
{
    constexpr std::size_t linesShown = 6;
    Run run(game, m_given);
    for (Talk& talk : m_talks)
        run.play(talk);
    m_current = run.conversation.frames.empty() ? firstNode() : run.conversation.frames.back().node;
    for (const std::string& line :
         std::span(run.transcript).last(std::min(linesShown, run.transcript.size())))
        form.push_back(noteField(line));
    describeAnswers(run, form);
    describeInputs(run, form);
}

} // namespace lapidary
