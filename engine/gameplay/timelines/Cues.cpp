#include "gameplay/timelines/Cues.h"

namespace lapidary {

namespace {

/// Cues by their times.
using Found = std::multimap<double, const Timeline::Cue*>;

/// Each of its ranges leaves out its start and takes in its end, so ranges that join find each cue once.
class Finder {
public:
    Finder(const Game& game, double seconds) : m_game(game), m_budget(20'000 + std::llround(2000 * seconds))
    {
    }

    Found inMoments(const Timeline& timeline, double after, double upTo, std::size_t depth)
    {
        Found found;
        if (upTo <= after || --m_budget < 0)
            return found;
        const auto comes = [](const Timeline::Cue& cue) { return cue.at - instant; };
        for (auto cue = std::ranges::upper_bound(timeline.cues, after, {}, comes);
             cue != timeline.cues.end() && comes(*cue) <= upTo; ++cue)
            found.emplace(cue->at, &*cue);
        for (const auto& element : timeline.elements) {
            if (element->kind == ElementKind::Timeline && depth < maxNesting)
                found.merge(inNested(*element, after, upTo, depth + 1));
        }
        return found;
    }

private:
    /// The cues in a range of the unrolled timeline.
    Found inElapsed(const Timeline& timeline, double after, double upTo, std::size_t depth)
    {
        Found found;
        const auto addPiece = [&](double from, double to, double shift) {
            for (const auto& [at, cue] :
                 inMoments(timeline, std::max(from, after - shift), std::min(to, upTo - shift), depth))
                found.emplace(at + shift, cue);
        };
        double reached = -1;
        double added = 0;
        for (const Timeline::Loop& loop : timeline.loops) {
            const double length = loop.to - loop.from;
            addPiece(std::exchange(reached, loop.to), loop.to, added);
            for (auto turn = static_cast<int>(std::clamp((after - added - loop.to) / length, 1.0, 1e6));
                 turn < loop.times && loop.from + added + turn * length <= upTo + 2 * instant; ++turn)
                addPiece(loop.from - 2 * instant, loop.to, added + turn * length);
            added += std::max(0, loop.times - 1) * length;
        }
        addPiece(reached, timeline.seconds, added);
        return found;
    }

    /// The cues of a nested timeline, in the time of the timeline that holds it.
    Found inNested(const Element& element, double after, double upTo, std::size_t depth)
    {
        const TimelineAsset* inner = m_game.timelines.find(element.subject());
        const bool begins = after < element.start - instant;
        after = std::max(after, element.start);
        if (!inner || upTo < element.start - instant || after >= element.end)
            return {};
        upTo = std::clamp(upTo, after, element.end);
        const auto elapsedAt = [&](double seconds) {
            const Value nested = element.fieldsAt(0, seconds);
            return nested["from"].number() + (seconds - element.start) * nested["speed"].number();
        };
        const double from = elapsedAt(after) - (begins ? 2 * instant : 0);
        const double to = elapsedAt(upTo);
        const double length = inner->timeline->unrolledLength();
        const bool repeats = element.components.front().fields["repeats"].flag();
        const std::int64_t last = repeats ? std::llround(std::floor((to + instant) / length)) : 0;
        Found found;
        for (std::int64_t turn = repeats ? std::max(0LL, std::llround(std::floor(from / length))) : 0;
             turn <= last && m_budget > 0; ++turn) {
            const double before = static_cast<double>(turn) * length;
            for (const auto& [at, cue] : inElapsed(*inner->timeline, from - before, to - before, depth))
                found.emplace(after + (upTo - after) * (at + before - from) / std::max(to - from, instant),
                              cue);
        }
        return found;
    }

    const Game& m_game;
    /// The speeds of nested timelines multiply, so a few small files could ask for any number of turns.
    std::int64_t m_budget;
};

} // namespace

std::vector<const Timeline::Cue*> cuesBetween(const Timeline& timeline, double after, double upTo,
                                              const Game& game)
{
    std::vector<const Timeline::Cue*> cues;
    for (const auto& entry : Finder(game, upTo - after).inMoments(timeline, after, upTo, 0))
        cues.push_back(entry.second);
    return cues;
}

} // namespace lapidary
