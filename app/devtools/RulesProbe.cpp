#include "devtools/RulesProbe.h"

#include "authoring/document/FileChanges.h"
#include "core/Files.h"
#include "sim/rules/Rules.h"

namespace lapidary {
namespace {

const LuaSource* ruleFileIn(std::span<const LuaSource> files, const std::string& file)
{
    const auto found =
        std::ranges::find(files, file, [](const LuaSource& source) { return source.place.file; });
    return found == files.end() ? nullptr : &*found;
}

bool differsFrom(std::span<const LuaSource> files, const std::pair<const std::string, std::string>& draft)
{
    const LuaSource* source = ruleFileIn(files, draft.first);
    return source != nullptr && source->text != draft.second;
}

} // namespace

Value replacementOf(const Game& opened, std::span<const LuaSource> files)
{
    Value value = rulesToValue(files);
    return value == rulesToValue(opened.rules) ? Value() : value;
}

std::string RulesProbe::shortName(const std::string& file)
{
    const std::size_t start = lowerCase(file).rfind("rules/");
    return start == std::string::npos ? file : file.substr(start);
}

void RulesProbe::follow()
{
    const Keyframe& state = m_context->seen->state;
    if (std::exchange(m_replacement, state.rules) == state.rules)
        return;
    const QString before = text();
    m_running = state.rules.isNothing() ? state.game->rules : rulesFromValue(state.rules);
    if (!ruleFileIn(m_running, m_file))
        m_file = m_running.empty() ? "" : m_running.front().place.file;
    Q_EMIT changed();
    if (text() != before)
        Q_EMIT textChanged();
}

void RulesProbe::setSaved(std::vector<LuaSource> files)
{
    m_saved = std::move(files);
    m_replacement.reset();
    std::erase_if(m_drafts, [this](const auto& draft) { return !differsFrom(m_saved, draft); });
}

void RulesProbe::clear()
{
    m_drafts.clear();
    m_fault.clear();
}

QString RulesProbe::text() const
{
    const auto draft = m_drafts.find(m_file);
    const LuaSource* source = ruleFileIn(m_running, m_file);
    return QString::fromStdString(draft != m_drafts.end() ? draft->second : source ? source->text : "");
}

bool RulesProbe::isUntried() const
{
    return std::ranges::any_of(m_drafts, [this](const auto& draft) { return differsFrom(m_running, draft); });
}

bool RulesProbe::isUnsaved() const
{
    return !m_context->folders.gameFolder.empty() &&
           std::ranges::any_of(m_drafts, [this](const auto& draft) { return differsFrom(m_saved, draft); });
}

QVariantList RulesProbe::files() const
{
    QVariantList entries;
    for (const LuaSource& source : m_running) {
        entries << QVariantMap{
            {QStringLiteral("file"), QString::fromStdString(source.place.file)},
            {QStringLiteral("title"), QString::fromStdString(shortName(source.place.file))},
            {QStringLiteral("shortcut"),
             m_drafts.contains(source.place.file) ? QStringLiteral("edited") : QString()},
            {QStringLiteral("checked"), source.place.file == m_file}};
    }
    return entries;
}

void RulesProbe::open(const QString& file, int line)
{
    if (!ruleFileIn(m_running, file.toStdString()))
        return;
    m_file = file.toStdString();
    Q_EMIT changed();
    Q_EMIT textChanged();
    Q_EMIT lineRevealed(line);
}

void RulesProbe::type(const QString& text)
{
    if (m_file.empty() || text == this->text())
        return;
    m_drafts[m_file] = text.toStdString();
    Q_EMIT changed();
}

void RulesProbe::revert()
{
    m_drafts.erase(m_file);
    if (const LuaSource* saved = ruleFileIn(m_saved, m_file);
        saved && differsFrom(m_running, {m_file, saved->text}))
        m_drafts[m_file] = saved->text;
    m_fault.clear();
    Q_EMIT changed();
    Q_EMIT textChanged();
}

std::vector<LuaSource> RulesProbe::edited() const
{
    std::vector files = m_running;
    for (LuaSource& source : files) {
        if (const auto draft = m_drafts.find(source.place.file); draft != m_drafts.end())
            source.text = draft->second;
    }
    return files;
}

bool RulesProbe::check()
{
    m_fault.clear();
    try {
        const Rules rules(withRules(*m_context->snapshot->game, rulesToValue(edited())));
    } catch (const Error& error) {
        m_fault = QString::fromStdString(error.diagnostics().front().text())
                      .remove(QString::fromStdString(pathText(m_context->snapshot->game->folder / "")));
    }
    Q_EMIT changed();
    return m_fault.isEmpty();
}

bool RulesProbe::apply()
{
    if (!check())
        return false;
    m_context->post([files = replacementOf(*m_context->snapshot->game, edited())](Playhead& playhead) {
        const bool isPresent = playhead.machine().isPresent();
        playhead.setRules(files);
        if (isPresent)
            playhead.queueAndStep({.kind = actions::tamper, .name = "tried rules"});
    });
    return true;
}

void RulesProbe::save()
{
    if (!isUnsaved() || !check())
        return;
    try {
        // Save only the game's own files, and none that a replay has brought along.
        FileChanges changes;
        for (const auto& draft : m_drafts) {
            const std::filesystem::path path = pathFromText(draft.first);
            if (differsFrom(m_saved, draft))
                changes[path] = TextFile(path, bytesOnDisk(path).value_or("")).bytesOf(draft.second);
        }
        applyChanges(changes);
    } catch (const Error& error) {
        m_fault = QString::fromUtf8(error.what());
        Q_EMIT changed();
    }
}

} // namespace lapidary
