#include "authoring/achievements/AchievementsEditor.h"

#include "authoring/data/JsonForm.h"
#include "authoring/document/CommonFields.h"
#include "authoring/document/DocumentKinds.h"
#include "authoring/document/JsonEntries.h"
#include "content/BlocksFile.h"
#include "content/achievements/Achievements.h"
#include "gameplay/achievements/AchievementProgress.h"
#include "sim/Snapshot.h"

namespace lapidary {
namespace {

/// Mock progress: each achievement is a little behind the one before, so that one screen shows every state.
AchievementProgress mockProgress(const std::shared_ptr<const Game>& game, double progress)
{
    constexpr std::int64_t someDay = 1'800'000'000;
    constexpr std::size_t stagger = 6;
    const Named<Achievement>& all = achievementsOf(*game).all;
    AchievementProgress achievementProgress(game);
    achievementProgress.ticksPlayed = static_cast<std::uint64_t>(progress * 12 * 3600) * ticksPerSecond;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const double lag = static_cast<double>(index % stagger) / (stagger - 1);
        const double share = std::clamp(progress * (all.size() > 1 ? 2.5 : 1) - 1.5 * lag, 0.0, 1.0);
        AchievementRecord record{share == 1 ? someDay - static_cast<std::int64_t>(index) * 86'400 : 0};
        for (const Criterion& criterion : all[index].criteria) {
            CriterionProgress& tally = record.tallies.emplace_back(
                CriterionProgress{std::floor(share * criterion.goal), {}, share == 1});
            if (!criterion.members.empty())
                tally.members.assign(criterion.members.begin(),
                                     criterion.members.begin() + static_cast<std::ptrdiff_t>(tally.value));
            std::ranges::sort(tally.members);
        }
        achievementProgress.set(index, std::move(record));
    }
    return achievementProgress;
}

struct AchievementClipping {
    /// The name and the JSON of each.
    std::vector<std::pair<std::string, std::string>> entries;
};

std::string idFrom(const std::string& name)
{
    std::string id;
    for (const char letter : lowerCase(name)) {
        if (isNameLetter(letter) || (!id.empty() && id.back() != '_'))
            id += isNameLetter(letter) ? letter : '_';
    }
    id.erase(id.find_last_not_of('_') + 1);
    return id.empty() ? "achievement" : id;
}

} // namespace

AchievementsEditor::AchievementsEditor(EditorContext& context, const std::filesystem::path& path,
                                       Revision revision)
    : TextEditor(context, path, std::move(revision))
{
    AchievementsEditor::follow();
}

ListRow AchievementsEditor::rowOf(std::size_t entry, int depth)
{
    const JsonValue& value = m_state.entries()[entry];
    const std::string name = textOfMember(value, "name");
    const JsonValue* points = childOf(value, "points");
    return {.text = name.empty() ? labelFromName(m_state.idAt(entry)) : name,
            .icon = "achievement",
            .pick =
                [this, entry] {
                    m_state.chosen = entry;
                    m_others.clear();
                },
            .selected = m_state.chosen == entry || m_others.contains(entry),
            .depth = depth,
            .detail = plainNumber(points ? points->number : Achievement::defaultPoints),
            .picture = m_state.pictureOf(textOfMember(value, "icon")),
            .holds = m_asTree,
            .toggle =
                [this, entry] {
                    Selection all = selection();
                    all.click({entry}, true);
                    m_state.chosen =
                        all.empty() ? std::nullopt : std::optional(all.extract(all.begin()).value());
                    m_others = all;
                }};
}

void AchievementsEditor::listEntries(Panels& panels)
{
    panels.entitiesTitle = "Achievements";
    panels.entities.push_back({"The screen", "grid",
                               [this] {
                                   m_state.chosen.reset();
                                   m_others.clear();
                               },
                               !m_state.chosen});
    const std::vector above =
        m_asTree ? m_state.parents() : std::vector<std::optional<std::size_t>>(m_state.entries().size());
    // The last place is for those without a parent.
    std::vector<std::vector<std::size_t>> children(above.size() + 1);
    for (std::size_t entry = 0; entry < above.size(); ++entry)
        children[above[entry].value_or(above.size())].push_back(entry);

    const auto order = std::make_shared<std::vector<std::size_t>>();
    for (std::vector<std::pair<std::size_t, int>> due{{above.size(), -1}}; !due.empty();) {
        const auto [entry, depth] = due.back();
        due.pop_back();
        for (std::size_t left = children[entry].size(); left > 0; --left)
            due.emplace_back(children[entry][left - 1], depth + 1);
        if (depth < 0)
            continue;
        order->push_back(entry);
        panels.entities.push_back(rowOf(entry, depth));
        panels.entities.back().drop = [this, order, entry = entry](std::size_t row,
                                                                   ListRow::Landing landing) {
            drop(entry, (*order)[std::max<std::size_t>(row, 1) - 1],
                 row == 0 ? ListRow::Landing::Before : landing);
        };
    }
}

void AchievementsEditor::drop(std::size_t entry, std::size_t target, ListRow::Landing landing)
{
    if (entry == target)
        return;
    const std::size_t before = landing == ListRow::Landing::Before ? target : target + 1;
    m_state.change("Move " + m_state.idAt(entry), [&](JsonText& text) {
        if (m_asTree)
            m_state.setParent(text, entry,
                              landing == ListRow::Landing::Inside ? target : m_state.parents()[target]);
        moveEntry(text, {"achievements"}, entry, before);
    });
    m_state.chosen = landingOf(entry, target, landing).second;
    m_others.clear();
}

void AchievementsEditor::add(const std::string& name, const std::string& source)
{
    if (name.empty())
        throw Error("give it a name");
    std::set<std::string> taken;
    for (std::size_t entry = 0; entry < m_state.entries().size(); ++entry)
        taken.insert(m_state.idAt(entry));
    std::string id = idFrom(name);
    for (int number = 2; taken.contains(id); ++number)
        id = idFrom(name) + '_' + std::to_string(number);
    const std::size_t place = m_state.entries().size();
    m_state.change("Add " + id, [&](JsonText& text) {
        text.append({"achievements"},
                    !source.empty()
                        ? source
                        : "{\n    \"id\": \"\",\n    \"name\": \"\",\n    \"criteria\": [\n    ]\n}");
        text.set(AchievementsEditState::pathOf(place) / "id", jsonString(id));
        text.set(AchievementsEditState::pathOf(place) / "name", jsonString(name));
    });
    m_state.chosen = place;
    m_others.clear();
}

void AchievementsEditor::askForNew(bool asCopy)
{
    const auto name = std::make_shared<std::string>();
    context().ask({asCopy ? "Duplicate the achievement" : "Add an achievement",
                   "Its id is made from this name. The id stays when the name changes, since players' "
                   "progress is stored under it.",
                   {{"Add",
                     [this, name, asCopy] {
                         add(*name,
                             asCopy ? m_state.json->sourceOf(m_state.entries()[m_state.chosen.value()]) : "");
                     }}},
                   [name] { return Fields{nameField(name)}; }});
}

Selection<std::size_t> AchievementsEditor::selection() const
{
    Selection<std::size_t> all = m_others;
    if (m_state.chosen)
        all.insert(*m_state.chosen);
    return all;
}

void AchievementsEditor::remove()
{
    const Selection gone = selection();
    m_others.clear();
    batch("Remove " + m_state.idAt(m_state.chosen), [&] {
        for (const auto one : std::vector(gone.rbegin(), gone.rend())) {
            const std::vector above = m_state.parents();
            m_state.change({}, [&](JsonText& text) {
                for (std::size_t entry = 0; entry < above.size(); ++entry) {
                    if (above[entry] == one)
                        m_state.setParent(text, entry, above[one]);
                }
                text.remove(AchievementsEditState::pathOf(one));
            });
        }
    });
}

void AchievementsEditor::addClipboardCommands(Panels& panels)
{
    const Callback copy = [this] {
        AchievementClipping clipping;
        for (const std::size_t entry : selection())
            clipping.entries.emplace_back(textOfMember(m_state.entries()[entry], "name"),
                                          m_state.json->sourceOf(m_state.entries()[entry]));
        context().clipboard = clipping;
    };
    const Callback paste = [this] {
        batch("Paste achievements", [this] {
            for (const auto& [name, source] : std::any_cast<AchievementClipping>(context().clipboard).entries)
                add(name.empty() ? "Achievement" : name, source);
        });
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"edit.copy", "Edit", "Copy", "Ctrl+C", "", copy, m_state.chosen.has_value(), {}, true},
         {"edit.paste", "Edit", "Paste", "Ctrl+V", "", paste,
          context().clipboard.type() == typeid(AchievementClipping)}});
    panels.contextMenu = {
        "edit.copy",           "edit.paste",    "edit.duplicateAchievement", "edit.removeAchievement", "",
        "edit.addAchievement", "view.fireToast"};
}

void AchievementsEditor::follow()
{
    m_state.follow();
    std::erase_if(m_others, [this](std::size_t entry) { return entry >= m_state.entries().size(); });
    if (!m_state.json)
        m_shown = Shown::Text;
}

void AchievementsEditor::addCommands(Panels& panels)
{
    const bool chosen = m_state.chosen.has_value();
    const Callback fire = [this] {
        m_toast = m_state.chosen ? m_state.idAt(m_state.chosen) : m_state.idAt(0);
    };
    panels.commands.insert(panels.commands.end(),
                           {{"edit.addAchievement",
                             "Edit",
                             "Add an achievement…",
                             "Ctrl+Shift+A",
                             "add",
                             [this] { askForNew(false); },
                             true,
                             {},
                             true},
                            {"edit.duplicateAchievement", "Edit", "Duplicate the achievement…", "Ctrl+D",
                             "duplicate", [this] { askForNew(true); }, chosen},
                            {"edit.removeAchievement", "Edit", "Remove the achievement", "", "remove",
                             [this] { remove(); }, chosen},
                            {"view.listAsTree", "View", "List as a tree", "", "group",
                             [this] { m_asTree = !m_asTree; }, true, m_asTree, true},
                            {"view.fireToast", "View", "Fire the toast", "Ctrl+T", "achievement", fire,
                             !m_state.entries().empty()}});
    panels.options.push_back({FormField::Kind::Slider, "Progress", plainNumber(m_progress),
                              [this](const std::string& text) {
                                  m_progress = std::clamp(parseJson(text, "the progress").number, 0.0, 1.0);
                                  m_preview.reset();
                              },
                              "Made up, to see every state of the screen."});
    panels.options.push_back(buttonField("Fire the toast", fire));
}

void AchievementsEditor::describe(Panels& panels)
{
    panels.hint = m_asTree ? "Drag a row between two others to move it, or onto one to make it a child. F5 "
                             "shows its progress live."
                           : "Drag a row to change the order. F5 shows its progress live.";
    panels.options = {enumField("Show", m_shown, {"The screen", "Its details", "The text"})};
    if (!m_state.json) {
        panels.inspector = {noteField("The form comes back when the text is JSON again."),
                            noteField(m_state.fault)};
        return;
    }
    addCommands(panels);
    addClipboardCommands(panels);
    listEntries(panels);
    m_inspector.describe(panels);
    if (const Selection all = selection(); all.size() > 1) {
        panels.inspector = commonFields(
            *this, std::to_string(all.size()) + " achievements", all.size(), [&](std::size_t index) {
                Fields form;
                m_inspector.inspect(form, *std::next(all.begin(), static_cast<std::ptrdiff_t>(index)));
                return form;
            });
    }
    if (!m_state.chosen && m_state.entries().empty())
        panels.inspector.push_back(buttonField("Add an achievement…", [this] { askForNew(false); }));
}

CanvasView AchievementsEditor::view(double /*seconds*/)
{
    if (!m_preview || m_preview->game != context().game) {
        const auto snapshot = std::make_shared<Snapshot>();
        snapshot->game = context().game;
        snapshot->variables = Variables(game()).values();
        snapshot->achievementProgress =
            std::make_shared<AchievementProgress>(mockProgress(context().game, m_progress));
        m_preview = snapshot;
    }
    CanvasView view{.snapshot = m_preview, .flat = true, .screen = "Achievements"};
    if (m_shown == Shown::Details && m_state.chosen)
        view.screen = "AchievementDetail/" + m_state.idAt(m_state.chosen);
    if (!m_toast.empty())
        view.effects.push_back({Effect::Kind::Achievement, std::exchange(m_toast, {})});
    return view;
}

void AchievementsEditor::reveal(int line)
{
    m_state.chosen.reset();
    for (std::size_t entry = 0; entry < m_state.entries().size() && m_state.entries()[entry].line <= line;
         ++entry)
        m_state.chosen = entry;
}

DocumentKind achievementsKind()
{
    return {"achievement", [](std::string_view relative) { return relative == "achievements.json"; },
            textKind().read, openAs<AchievementsEditor>};
}

} // namespace lapidary
