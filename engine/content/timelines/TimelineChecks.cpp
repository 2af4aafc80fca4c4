#include "content/timelines/TimelineChecks.h"

#include "content/Looks.h"
#include "content/timelines/TimelineFiles.h"

namespace lapidary {

namespace {

/// All the texts that a field of one of an element's components ever has, but for the empty one.
std::set<std::string> textsOf(const Element& element, std::size_t component, const std::string& field)
{
    std::set<std::string> texts;
    for (const KeyTrack& track : element.tracks) {
        for (const KeyTrack::Key& key : track.component == component && track.field.name == field
                                            ? track.keys
                                            : std::span<const KeyTrack::Key>())
            texts.insert(key.value.text());
    }
    if (texts.empty())
        texts.insert(element.components[component].fields[field].text());
    texts.erase("");
    return texts;
}

class Checker {
public:
    Checker(Game& game, const Timeline& timeline, const Element& element)
        : m_game(game), m_timeline(timeline), m_element(element)
    {
    }

    void run()
    {
        for (const std::string& file : filesNamedBy(m_element)) {
            if (m_element.kind == ElementKind::Image && !m_timeline.images.contains(file))
                warn("the game's folder has no image " + inQuotes(file));
            else if (m_element.kind == ElementKind::Qml)
                need("screen", file, m_game.screens.names());
            else if (m_element.kind == ElementKind::Timeline)
                need("timeline", file, m_game.timelines.names());
            else if (m_element.kind == ElementKind::Prefab)
                need("prefab", file, m_game.prefabs.names());
            else if (m_element.kind == ElementKind::Sound)
                need("sound", file, m_game.sounds.names());
        }
        if (m_element.start > m_timeline.seconds + instant)
            warn("the element " + inQuotes(m_element.name) + " starts past the end");
        for (const std::string& target : textsOf(m_element, 0, "lookAt"))
            checkTarget(target);
        if (isActor(m_element.kind))
            return checkClips(componentsOfActor());
        std::vector<std::string> markers;
        std::ranges::transform(m_timeline.markers, std::back_inserter(markers), &Timeline::Marker::name);
        for (std::size_t component = 1; component < m_element.components.size(); ++component) {
            for (const std::string& marker : textsOf(m_element, component, "jump"))
                need("marker", marker, markers);
        }
    }

private:
    void warn(const std::string& cause)
    {
        m_game.warnings.push_back(errorAt(m_timeline.file, m_element.line, cause).asWarning());
    }

    void need(const std::string& what, const std::string& name, std::span<const std::string> names)
    {
        if (std::ranges::none_of(names, [&](const std::string& one) { return sameName(one, name); }))
            warn(noSuch(what, name, names));
    }

    /// Without a level, or on a replay, a target may be an entity that rules make.
    void checkTarget(const std::string& target)
    {
        const Level* level = m_timeline.replay.empty() ? m_game.findLevel(m_timeline.level) : nullptr;
        if (sameName(target, m_element.name))
            return warn("the element " + inQuotes(target) + " cannot look at itself");
        if (level)
            need("element or entity to look at called", target, targetsIn(m_timeline, level));
    }

    /// Null if it is not known.
    const ComponentValues* componentsOfActor()
    {
        const std::string& name = m_element.subject();
        if (m_element.kind == ElementKind::Prefab)
            return m_game.prefabs.find(name) ? &m_game.prefabs.find(name)->components : nullptr;
        if (sameName(name, "player"))
            return &m_game.prefabs[m_game.player].components;
        // Without a level, it may be one that rules make.
        const Level* level = m_game.findLevel(m_timeline.level);
        std::vector<std::string> names;
        for (const Level::Placement& entity : level ? level->entities : std::span<const Level::Placement>()) {
            if (!entity.name.empty() && sameName(names.emplace_back(entity.name), name))
                return &entity.components;
        }
        if (level && !name.empty())
            warn(noSuch("entity of " + level->name + " called", name, names));
        return nullptr;
    }

    void checkClips(const ComponentValues* base)
    {
        for (std::size_t place = 1; base && place < m_element.components.size(); ++place) {
            const std::string& component = m_game.components[m_element.components[place].type].name;
            const char* art = component == "model" ? "file" : "look";
            const std::optional clips = namesInArt(component + ".clip", *base, m_game);
            if (!clips || !isAmong(component, " model sprite ") || !textsOf(m_element, place, art).empty())
                continue;
            for (const std::string& clip : textsOf(m_element, place, "clip"))
                need("clip of " + base->at(m_element.components[place].type)[art].text() + " called", clip,
                     *clips);
        }
    }

    Game& m_game;
    const Timeline& m_timeline;
    const Element& m_element;
};

/// Counts the elements of a timeline and of all within it. Throws Error past a limit.
void count(const Timeline& timeline, const Game& game, std::vector<const Timeline*>& within,
           std::size_t& elements)
{
    if (std::ranges::count(within, &timeline) > 0)
        throw Error("this puts the timeline " + inQuotes(timeline.name) + " within itself");
    if (within.size() > maxNesting)
        throw Error("this puts timelines more than the limit of " + std::to_string(maxNesting) + " deep");
    elements += timeline.elements.size();
    if (elements > maxElements)
        throw Error("with this, the timeline has more than the limit of " + std::to_string(maxElements) +
                    " elements");
    within.push_back(&timeline);
    for (const auto& element : timeline.elements) {
        if (const TimelineAsset* inner =
                element->kind == ElementKind::Timeline ? game.timelines.find(element->subject()) : nullptr)
            count(*inner->timeline, game, within, elements);
    }
    within.pop_back();
}

} // namespace

std::set<std::string> filesNamedBy(const Element& element)
{
    return textsOf(element, 0, "file");
}

void checkTimelines(Faults& faults, Game& game)
{
    for (const TimelineAsset& asset : game.timelines) {
        const Timeline& timeline = *asset.timeline;
        std::size_t elements = timeline.elements.size();
        for (const auto& element : timeline.elements) {
            Checker(game, timeline, *element).run();
            const TimelineAsset* inner =
                element->kind == ElementKind::Timeline ? game.timelines.find(element->subject()) : nullptr;
            try {
                if (std::vector within{&timeline}; inner && elements <= maxElements)
                    count(*inner->timeline, game, within, elements);
            } catch (const Error& error) {
                faults.add(timeline.file, element->line, error);
            }
        }
    }
}

std::vector<std::string> targetsIn(const Timeline& timeline, const Level* level)
{
    std::vector<std::string> names{"player"};
    for (const auto& element : timeline.elements) {
        if (isActor(element->kind))
            names.push_back(element->name);
    }
    for (const Level::Placement& entity : level ? level->entities : std::span<const Level::Placement>())
        names.push_back(entity.name);
    std::erase(names, "");
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

} // namespace lapidary
