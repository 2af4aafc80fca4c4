#include "platform/Audio.h"

#include "core/Files.h"
#include "gameplay/timelines/TimelineFrame.h"
#include "platform/Sdl.h"

#include <SDL_mixer.h>
#include <future>

namespace lapidary {
namespace {

/// The first two channels take turns at the ambience, the next are for sounds, and the last for timelines.
constexpr int loops = 2;
constexpr int voices = 32;
constexpr int tracks = 16;
constexpr int voiceGroup = 1;
constexpr int fadeMs = 1500;

using Chunk = std::shared_ptr<Mix_Chunk>;

[[noreturn]] void failToDecode(const std::filesystem::path& path)
{
    throw Error(pathText(path), std::string("cannot be played: ") + Mix_GetError());
}

/// Sets a path to an asset's, or clears it for none. Returns whether it has changed.
bool changes(std::filesystem::path& path, const Asset* asset)
{
    if (asset ? path.native() == asset->path.native() : path.empty())
        return false;
    path = asset ? asset->path : std::filesystem::path();
    return true;
}

Chunk decode(const std::filesystem::path& path)
{
    Chunk chunk(Mix_LoadWAV(pathText(path).c_str()), Mix_FreeChunk);
    if (!chunk)
        failToDecode(path);
    return chunk;
}

} // namespace

struct Audio::Device {
    Device() : open(sdl.works() && Mix_OpenAudio(MIX_DEFAULT_FREQUENCY, MIX_DEFAULT_FORMAT, 2, 1024) == 0)
    {
        if (open) {
            Mix_AllocateChannels(loops + voices + tracks);
            Mix_GroupChannels(loops, loops + voices - 1, voiceGroup);
        }
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device()
    {
        music.reset();
        nextAmbience = {};
        ambience = {};
        playing = {};
        sounds.clear();
        if (open)
            Mix_CloseAudio();
    }

    /// The decoded sound. Null after decoding has once thrown Error.
    const Chunk& soundOf(const Asset& sound)
    {
        const auto [entry, isNew] = sounds.try_emplace(sound.path);
        if (isNew)
            entry->second = decode(sound.path);
        return entry->second;
    }

    /// The rest of a sound from some seconds on, which shares its samples. Null if there is none.
    Chunk restOf(const Asset& sound, double seconds)
    {
        int rate = 0;
        Uint16 format = 0;
        int channels = 0;
        Mix_QuerySpec(&rate, &format, &channels);
        const Chunk& whole = soundOf(sound);
        const double skipped = std::floor(seconds * rate) * channels * SDL_AUDIO_BITSIZE(format) / 8;
        if (!whole || skipped >= whole->alen)
            return {};
        return {Mix_QuickLoad_RAW(whole->abuf + static_cast<Uint32>(skipped),
                                  whole->alen - static_cast<Uint32>(skipped)),
                Mix_FreeChunk};
    }

    /// A sound of a timeline.
    struct Playing {
        std::string key;
        Chunk rest;
        /// When it would have begun, in seconds.
        double since = 0;
    };

    SdlPart sdl{SDL_INIT_AUDIO};
    bool open;
    std::map<std::filesystem::path, Chunk> sounds;
    std::array<Chunk, loops> ambience;
    std::array<Playing, tracks> playing;
    int loop = 0;
    /// A long Ogg file takes longer to decode than a frame lasts.
    std::future<Chunk> nextAmbience;
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music{nullptr, Mix_FreeMusic};
};

Audio::Audio() = default;
Audio::~Audio() = default;

Audio::Device* Audio::device()
{
    if (!m_device) {
        m_device = std::make_unique<Device>();
        applyVolumes();
    }
    return m_device->open ? m_device.get() : nullptr;
}

void Audio::setVolumes(const UserSettings::Values& settings)
{
    m_effectsVolume = settings.masterVolume * settings.effectsVolume;
    m_musicVolume = settings.masterVolume * settings.musicVolume;
    applyVolumes();
}

void Audio::applyVolumes() const
{
    if (!m_device || !m_device->open)
        return;
    Mix_Volume(-1, static_cast<int>(std::lround(m_effectsVolume * MIX_MAX_VOLUME)));
    Mix_VolumeMusic(static_cast<int>(std::lround(m_musicVolume * MIX_MAX_VOLUME)));
}

void Audio::play(const Asset& sound, Bearing bearing)
{
    Device* out = bearing.distance < earshot ? device() : nullptr;
    if (!out)
        return;
    const Chunk& chunk = out->soundOf(sound);
    // With every voice in use, steal the oldest.
    const int unused = Mix_GroupAvailable(voiceGroup);
    const int voice = unused >= 0 ? unused : Mix_GroupOldest(voiceGroup);
    if (!chunk || voice < 0)
        return;
    Mix_HaltChannel(voice);
    const double loudness = 255 * std::pow(1 - bearing.distance / earshot, 3);
    const double side = sineCosine(bearing.angle).sine * std::min(bearing.distance / 4, 0.8);
    Mix_SetPanning(voice, static_cast<Uint8>(loudness * std::min(1.0, 1 - side)),
                   static_cast<Uint8>(loudness * std::min(1.0, 1 + side)));
    Mix_PlayChannel(voice, chunk.get(), 0);
}

void Audio::forgetSounds()
{
    m_device.reset();
    m_music.clear();
    m_ambience.clear();
}

void Audio::setMusic(const Asset* music)
{
    Device* out = changes(m_music, music) ? device() : nullptr;
    if (!out)
        return;
    out->music.reset(music ? Mix_LoadMUS(pathText(m_music).c_str()) : nullptr);
    if (music && (!out->music || Mix_PlayMusic(out->music.get(), -1) != 0))
        failToDecode(m_music);
}

void Audio::setAmbience(const Asset* ambience)
{
    Device* out = ambience || m_device ? device() : nullptr;
    if (!out)
        return;
    if (out->nextAmbience.valid()) {
        if (out->nextAmbience.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        out->loop = (out->loop + 1) % loops;
        Mix_HaltChannel(out->loop);
        out->ambience[out->loop] = out->nextAmbience.get();
        applyVolumes();
        Mix_FadeInChannel(out->loop, out->ambience[out->loop].get(), -1, fadeMs);
    }
    if (changes(m_ambience, ambience)) {
        // The mixer does not fade a channel that is still silent, so it is ended as well.
        Mix_FadeOutChannel(out->loop, fadeMs);
        Mix_ExpireChannel(out->loop, fadeMs);
        if (ambience)
            out->nextAmbience = std::async(std::launch::async, decode, m_ambience);
    }
}

void Audio::follow(const TimelineFrame* timelineFrame)
{
    constexpr double maxDrift = 0.3;
    const std::span heard =
        timelineFrame ? std::span(timelineFrame->sounds) : std::span<const TimelineFrame::Heard>();
    Device* out = !heard.empty() || m_device ? device() : nullptr;
    if (!out)
        return;
    const double now = static_cast<double>(SDL_GetTicks64()) / 1000;
    for (Device::Playing& track : out->playing) {
        const auto sound = std::ranges::find(heard, track.key, &TimelineFrame::Heard::key);
        if (sound == heard.end() || std::abs(now - track.since - sound->seconds) > maxDrift)
            track = {};
    }
    for (const TimelineFrame::Heard& sound : heard) {
        auto* track = std::ranges::find(out->playing, sound.key, &Device::Playing::key);
        const bool isNew = track == out->playing.end();
        track = isNew ? std::ranges::find(out->playing, "", &Device::Playing::key) : track;
        if (track == out->playing.end())
            continue;
        if (isNew)
            *track = {sound.key, out->restOf(*sound.sound, sound.seconds), now - sound.seconds};
        if (track->rest)
            Mix_VolumeChunk(track->rest.get(), static_cast<int>(std::lround(sound.volume * MIX_MAX_VOLUME)));
        if (track->rest && isNew)
            Mix_PlayChannel(loops + voices + static_cast<int>(track - out->playing.data()), track->rest.get(),
                            0);
    }
}

} // namespace lapidary
