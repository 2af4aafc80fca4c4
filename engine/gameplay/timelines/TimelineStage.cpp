#include "gameplay/timelines/TimelineStage.h"

#include "content/Reflect.h"
#include "ecs/Registry.h"

namespace lapidary {

namespace {

/// Where an entity comes from. Its parent is the element that its timeline is nested in, and has a lower
/// index.
struct Origin {
    const Element* element = nullptr;
    const Timeline* timeline = nullptr;
    std::string path;
    Entity parent;
};

/// When it shows, and the time of its timeline.
struct Span {
    double start = 0;
    double end = 0;
    double now = 0;
};

/// A tag: the element is within its span, and so is its parent.
struct Shown {};

struct Nest {
    const Timeline* timeline = nullptr;
    std::vector<Entity> children;
};

using Elements = WithElements<ElementList>;

/// Numbers the pools of a stage's registry by their place in a list.
template <typename... Components>
struct StagePools {
    template <typename Wanted>
    static constexpr std::size_t indexOf()
    {
        const std::array matches{std::is_same_v<Wanted, Components>...};
        return static_cast<std::size_t>(std::ranges::find(matches, true) - matches.begin());
    }

    static constexpr std::size_t count = sizeof...(Components);
    static const PoolTypes& types()
    {
        static const PoolTypes all{PoolType::untracked<Components>()...};
        return all;
    }
};
using Pools = WithElements<StagePools, Origin, Span, Shown, Nest>;

/// Takes a frame from the space of another, whose middle is its zero, into that of the stage.
ElementFrame placedIn(const ElementFrame& outer, ElementFrame frame)
{
    const auto [sine, cosine] = sineCosine(outer.rotation);
    frame = {outer.x + outer.scale * (frame.x * cosine - frame.y * sine),
             outer.y + outer.scale * (frame.x * sine + frame.y * cosine),
             frame.width,
             frame.height,
             outer.rotation + frame.rotation,
             outer.scale * frame.scale,
             outer.opacity * frame.opacity,
             frame.order};
    return frame;
}

} // namespace

template <typename Component>
    requires(Pools::indexOf<Component>() < Pools::count)
inline constexpr std::size_t componentId<Component> = Pools::indexOf<Component>();

struct TimelineStage::Parts : Registry {
    Parts() : Registry(Pools::types()) {}

    /// All elements in order, and the top-level ones.
    std::vector<Entity> every;
    std::vector<Entity> outermost;
};

TimelineStage::TimelineStage(const Game& game, std::shared_ptr<const Timeline> timeline)
    : m_game(&game), m_timeline(std::move(timeline)), m_parts(std::make_unique<Parts>())
{
    std::vector<std::string> within;
    add(*m_timeline, {}, within);
    m_parts->every = m_parts->all();
    seek(0);
}

TimelineStage::TimelineStage(TimelineStage&&) noexcept = default;
TimelineStage& TimelineStage::operator=(TimelineStage&&) noexcept = default;
TimelineStage::~TimelineStage() = default;

void TimelineStage::add(const Timeline& timeline, Entity parent, std::vector<std::string>& within)
{
    Parts& parts = *m_parts;
    KnownNames names{*m_game};
    const std::string prefix = parent == Entity{} ? "" : parts.get<Origin>(parent).path + '/';
    within.push_back(timeline.name);
    for (const auto& element : timeline.elements) {
        if (element->isMuted)
            continue;
        const Entity entity = parts.create();
        (parent == Entity{} ? parts.outermost : parts.edit<Nest>(parent).children).push_back(entity);
        parts.add(entity, Origin{element.get(), &timeline, prefix + element->name, parent});
        // What lasts to the end is still there at the very end.
        parts.add(entity,
                  Span{element->start,
                       element->end + instant < timeline.seconds ? element->end : maxTimelineSeconds + 1});
        for (const Element::Component& component : element->components) {
            Elements::with(component.ofGame ? elementTypes().size() : component.type, [&](auto fields) {
                fromValue(component.fields, fields, names);
                parts.add(entity, std::move(fields));
            });
        }
        // A game with faults can still be looked at in the editor.
        const TimelineAsset* inner =
            element->kind == ElementKind::Timeline ? m_game->timelines.find(element->subject()) : nullptr;
        if (inner && std::ranges::count(within, inner->name) == 0 && within.size() <= maxNesting &&
            parts.count() < maxElements) {
            parts.add(entity, Nest{inner->timeline.get(), {}});
            add(*inner->timeline, entity, within);
        }
    }
    within.pop_back();
}

bool TimelineStage::isIn3d() const
{
    return !m_timeline->level.empty() || m_parts->countOf<CameraElement>() + m_parts->countOf<Sky>() +
                                                 m_parts->countOf<PrefabElement>() +
                                                 m_parts->countOf<EntityElement>() >
                                             0;
}

bool TimelineStage::hasSound() const
{
    return m_parts->countOf<SoundElement>() > 0;
}

void TimelineStage::showIfDue(Entity entity, double seconds)
{
    Parts& parts = *m_parts;
    const Entity parent = parts.get<Origin>(entity).parent;
    if (parent != Entity{}) {
        const auto& outer = parts.get<Span>(parent);
        const auto& nested = parts.get<NestedTimeline>(parent);
        const Timeline& inner = *parts.get<Nest>(parent).timeline;
        double elapsed =
            nested.from + (std::clamp(outer.now, outer.start, outer.end) - outer.start) * nested.speed;
        if (nested.repeats)
            elapsed -= std::floor((elapsed + instant) / inner.unrolledLength()) * inner.unrolledLength();
        seconds = inner.momentAfter(elapsed);
    }
    auto& span = parts.edit<Span>(entity);
    span.now = seconds;
    const bool due = seconds + instant >= span.start && seconds + instant < span.end &&
                     (parent == Entity{} || parts.find<Shown>(parent));
    if (due && !parts.find<Shown>(entity))
        parts.add(entity, Shown{});
    else if (!due)
        parts.remove<Shown>(entity);
}

void TimelineStage::applyKeys(Entity entity)
{
    const Element& element = *m_parts->get<Origin>(entity).element;
    const auto& span = m_parts->get<Span>(entity);
    KnownNames names{*m_game};
    for (const KeyTrack& track : element.tracks) {
        const Element::Component& component = element.components[track.component];
        Elements::with(component.ofGame ? elementTypes().size() : component.type,
                       [&]<typename Component>(const Component&) {
                           forEachField<Component>([&](const auto& field) {
                               if (field.name == track.field.name)
                                   fromValue(track.valueAt(std::clamp(span.now, span.start, span.end)),
                                             m_parts->edit<Component>(entity).*field.member, names);
                           });
                       });
    }
}

void TimelineStage::seek(double seconds)
{
    for (const Entity entity : m_parts->every) {
        showIfDue(entity, seconds);
        if (m_parts->find<Shown>(entity) || m_parts->find<Nest>(entity))
            applyKeys(entity);
    }
}

void TimelineStage::draw(const std::vector<Entity>& siblings, const ElementFrame& outer,
                         const std::optional<ElementFrame>& clip, TimelineFrame& timelineFrame) const
{
    const Parts& parts = *m_parts;
    std::vector<Entity> shown;
    std::ranges::copy_if(siblings, std::back_inserter(shown), [&](Entity entity) {
        return parts.find<Shown>(entity) && parts.find<ElementFrame>(entity);
    });
    std::ranges::stable_sort(shown, {}, [&](Entity entity) { return parts.get<ElementFrame>(entity).order; });
    for (const Entity entity : shown) {
        const auto& origin = parts.get<Origin>(entity);
        ElementFrame frame = parts.get<ElementFrame>(entity);
        frame.x -= origin.timeline->width / 2.0;
        frame.y -= origin.timeline->height / 2.0;
        TimelineFrame::Drawn drawn{m_timeline->name,
                                   origin.path,
                                   origin.element->kind,
                                   placedIn(outer, frame),
                                   {m_timeline->width, m_timeline->height}};
        Elements::with(static_cast<std::size_t>(drawn.kind), [&]<typename Component>(const Component&) {
            drawn.look = toValue(parts.get<Component>(entity), *m_game);
        });
        const std::string& file = drawn.look["file"].text();
        if (const Asset* screen = drawn.kind == ElementKind::Qml ? m_game->screens.find(file) : nullptr)
            drawn.file = screen->path;
        else if (drawn.kind == ElementKind::Image && origin.timeline->images.contains(file))
            drawn.file = origin.timeline->images.at(file);
        drawn.seconds = parts.get<Span>(entity).now - parts.get<Span>(entity).start;
        drawn.reacts = parts.find<OnClick>(entity) || parts.find<OnFocus>(entity);

        drawn.clip = clip;
        const auto* nest = parts.find<Nest>(entity);
        ElementFrame inner = drawn.frame;
        const ElementFrame bounds = drawn.frame;
        if (nest)
            drawn.look = drawn.look.with("background", nest->timeline->background);
        timelineFrame.drawn.push_back(std::move(drawn));
        if (nest) {
            inner.scale *=
                std::min(frame.width / nest->timeline->width, frame.height / nest->timeline->height);
            draw(nest->children, inner, bounds, timelineFrame);
        }
    }
}

void TimelineStage::show(TimelineFrame& timelineFrame) const
{
    const Timeline& whole = *m_timeline;
    const ElementFrame stage{whole.width / 2.0, whole.height / 2.0, static_cast<double>(whole.width),
                             static_cast<double>(whole.height)};
    if (colourOfText(whole.background).value_or(ElementColour{})[3] > 0)
        timelineFrame.drawn.push_back({whole.name,
                                       {},
                                       ElementKind::Rectangle,
                                       stage,
                                       {whole.width, whole.height},
                                       toValue(RectangleElement{whole.background}, *m_game)});
    draw(m_parts->outermost, stage, {}, timelineFrame);
    for (const Entity entity : m_parts->with<Sky, Shown>())
        timelineFrame.skies.push_back(
            m_parts->get<Origin>(entity).element->fieldsAt(0, m_parts->get<Span>(entity).now));
}

std::vector<TimelineFrame::Heard> TimelineStage::sounds() const
{
    std::vector<TimelineFrame::Heard> heard;
    for (const Entity entity : m_parts->with<SoundElement, Shown>()) {
        const auto& sound = m_parts->get<SoundElement>(entity);
        const auto& span = m_parts->get<Span>(entity);
        // A nested timeline is silent at another speed, and once it stays at its end.
        bool inStep = span.now < m_parts->get<Origin>(entity).timeline->seconds;
        for (Entity outer = m_parts->get<Origin>(entity).parent; outer != Entity{};
             outer = m_parts->get<Origin>(outer).parent)
            inStep = inStep && m_parts->get<NestedTimeline>(outer).speed == 1;
        if (const Asset* asset = m_game->sounds.find(sound.file); asset && inStep)
            heard.push_back({m_timeline->name + '/' + m_parts->get<Origin>(entity).path + '/' + asset->name,
                             asset, sound.from + std::max(0.0, span.now - span.start), sound.volume});
    }
    return heard;
}

std::optional<CameraElement> TimelineStage::camera() const
{
    const std::vector cameras = m_parts->with<CameraElement, Shown>();
    return cameras.empty() ? std::nullopt : std::optional(m_parts->get<CameraElement>(cameras.back()));
}

std::optional<Pose> TimelineStage::cameraPose() const
{
    const std::vector cameras = m_parts->with<CameraElement, Shown>();
    if (cameras.empty())
        return {};
    const auto& origin = m_parts->get<Origin>(cameras.back());
    return Pose{origin.path, origin.element, m_parts->get<Span>(cameras.back()).now};
}

std::vector<Pose> TimelineStage::poses() const
{
    std::vector<Pose> poses;
    m_parts->forEach<Origin>([&](Entity entity, const Origin& origin) {
        const auto& span = m_parts->get<Span>(entity);
        if (m_parts->find<EntityElement>(entity) ||
            (m_parts->find<PrefabElement>(entity) && m_parts->find<Shown>(entity)))
            poses.push_back({origin.path, origin.element, std::clamp(span.now, span.start, span.end)});
    });
    return poses;
}

const Reaction* TimelineStage::reactionOf(std::string_view path, bool toFocus) const
{
    for (const Entity entity : m_parts->with<Shown>()) {
        if (m_parts->get<Origin>(entity).path == path)
            return toFocus ? static_cast<const Reaction*>(m_parts->find<OnFocus>(entity))
                           : m_parts->find<OnClick>(entity);
    }
    return nullptr;
}

} // namespace lapidary
