#include "studio/Filming.h"

#include "authoring/timelines/TimelinePreview.h"
#include "core/Files.h"
#include "studio/Ffmpeg.h"
#include "studio/OffscreenCanvas.h"

#include <QAnimationDriver>

#include "authoring/StillWorld.h"
#include <fstream>
#include <iostream>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

/// The animations of a game's own QML components follow the frames, and not the clock.
class FrameClock : public QAnimationDriver {
public:
    FrameClock() { install(); }

    void stepTo(double seconds)
    {
        m_milliseconds = std::llround(seconds * 1000);
        advance();
    }
    [[nodiscard]] qint64 elapsed() const override { return m_milliseconds - m_started; }

protected:
    void start() override
    {
        m_started = m_milliseconds;
        QAnimationDriver::start();
    }

private:
    qint64 m_milliseconds = 0;
    qint64 m_started = 0;
};

std::int64_t framesOf(const FilmPlan& plan)
{
    return std::max<std::int64_t>(1, std::llround(std::ceil((plan.until - plan.from - instant) * plan.fps)));
}

/// Mixes the sounds of a timeline, a short slice at a time.
class Mixer {
public:
    Mixer(const std::shared_ptr<const Game>& game, const std::shared_ptr<const Timeline>& timeline)
        : m_stage(*game, timeline)
    {
        if (!timeline->replayFile.empty() && timeline->replayVolume > 0)
            m_replay.emplace(game, timeline->replayFile, m_workers);
    }

    /// Writes the mixed sound. Returns whether there is any.
    bool write(const FilmPlan& plan, const fs::path& path, const fs::path& output,
               const std::function<void()>& check)
    {
        constexpr std::int64_t slice = sampleRate / 250;
        if (!m_stage.hasSound() && !m_replay)
            return false;
        const std::int64_t length = std::llround(static_cast<double>(framesOf(plan)) / plan.fps * sampleRate);
        std::ofstream file(path, std::ios::binary);
        for (std::int64_t done = 0; done < length && file; done += slice) {
            check();
            const double elapsed = static_cast<double>(done) / sampleRate;
            const double moment = m_stage.timeline().momentAfter(plan.from + elapsed);
            m_stage.seek(moment);
            std::vector<double> sum(2 * static_cast<std::size_t>(std::min(slice, length - done)));
            for (const TimelineFrame::Heard& heard : m_stage.sounds())
                add(heard, done, sum);
            followReplay(moment, elapsed);
            std::erase_if(m_effects, [&](TimelineFrame::Heard effect) {
                effect.seconds += elapsed;
                return !add(effect, done, sum);
            });
            for (const double sample : sum) {
                const auto bits =
                    static_cast<std::uint16_t>(std::lround(std::clamp(sample, -32768.0, 32767.0)));
                file.put(static_cast<char>(bits & 255)).put(static_cast<char>(bits >> 8));
            }
        }
        file.close();
        if (!file)
            throw Error(pathText(output), "cannot be written: " + std::generic_category().message(errno));
        return !m_samples.empty();
    }

private:
    /// Starts the sound effects of the replay's ticks up to a moment of the timeline.
    void followReplay(double moment, double elapsed)
    {
        if (m_replay)
            m_replay->seek(m_stage.timeline().replayFrom + moment);
        while (m_replay && m_replay->advance()) {
            const Snapshot& snapshot = *m_replay->snapshot();
            for (const Effect& effect : m_replay->takeEffects()) {
                if (const Asset* sound = effect.kind == Effect::Kind::Sound
                                             ? snapshot.game->sounds.find(effect.text)
                                             : nullptr;
                    sound && elapsed > 0)
                    m_effects.push_back({std::to_string(++m_effectCount), sound, -elapsed,
                                         m_stage.timeline().replayVolume * loudnessOf(effect, snapshot)});
            }
        }
    }

    /// Returns whether any of the sound was left.
    bool add(const TimelineFrame::Heard& heard, std::int64_t done, std::vector<double>& sum)
    {
        constexpr double longestSound = 3600;
        constexpr std::int64_t maxDrift = sampleRate / 50;
        const auto [samples, isNew] = m_samples.try_emplace(heard.sound);
        if (isNew)
            samples->second = decodeSound(heard.sound->path, longestSound);
        // It runs on from slice to slice without a click, unless the timeline has jumped.
        const std::int64_t wanted = std::llround(heard.seconds * sampleRate) - done;
        std::int64_t& offset = m_offsets.try_emplace(heard.key, wanted).first->second;
        offset = std::abs(offset - wanted) > maxDrift ? wanted : offset;
        const auto first = static_cast<std::size_t>(2 * (done + offset));
        for (std::size_t index = 0; index < sum.size() && first + index < samples->second.size(); ++index)
            sum[index] += heard.volume * samples->second[first + index];
        return first < samples->second.size();
    }

    TimelineStage m_stage;
    WorkerPool m_workers{0};
    std::optional<StillWorld> m_replay;
    /// The replay's effects that still sound, each with its position at the start of the film.
    std::vector<TimelineFrame::Heard> m_effects;
    std::size_t m_effectCount = 0;
    std::map<const Asset*, std::vector<std::int16_t>> m_samples;
    /// By element: how far it is ahead of the film, in samples.
    std::map<std::string, std::int64_t> m_offsets;
};

} // namespace

void drawFrames(const std::shared_ptr<const Game>& game, const std::shared_ptr<const Timeline>& timeline,
                const FilmPlan& plan, Quality quality, const std::function<void(const QImage&)>& take)
{
    FrameClock clock;
    OffscreenCanvas offscreen({plan.width, plan.height}, quality);
    TimelinePreview preview(offscreen.workers);
    preview.setTimeline(game, timeline);
    if (!preview.backdropFault().empty() && !preview.hasBackdrop())
        throw Error(preview.backdropFault());
    const Vec2 size(plan.width, plan.height);
    for (std::int64_t frame = 0; frame < framesOf(plan); ++frame) {
        const double elapsed = static_cast<double>(frame) / plan.fps;
        const double moment = timeline->momentAfter(plan.from + elapsed);
        preview.seek(moment);
        clock.stepTo(elapsed);
        take(offscreen.draw([&] { return preview.view(size, fittedStage(*timeline, size)); }, moment));
    }
    if (!preview.backdropFault().empty())
        std::cerr << Diagnostic{.file = pathText(timeline->replayFile), .message = preview.backdropFault()}
                         .asWarning()
                         .text()
                  << '\n';
}

void film(const std::shared_ptr<const Game>& game, const std::shared_ptr<const Timeline>& timeline,
          FilmPlan plan, Quality quality, const fs::path& output, const FilmProgress& progress)
{
    const OutputKind kind = outputKindOf(output).value_or(OutputKind::Png);
    if (isStill(kind))
        plan.from = plan.until = plan.moment;
    const std::int64_t frames = framesOf(plan);
    const auto writeSound = [&](const fs::path& file) {
        return Mixer(game, timeline).write(plan, file, output, [&] { progress(0, frames); });
    };
    const std::unique_ptr sink = kind <= OutputKind::Sequence
                                     ? imageSink(output)
                                     : videoSink(output, {plan.width, plan.height}, plan.fps, writeSound);
    std::int64_t done = 0;
    drawFrames(game, timeline, plan, quality, [&](const QImage& frame) {
        sink->add(frame);
        progress(++done, frames);
    });
    sink->finish();
}

} // namespace lapidary
