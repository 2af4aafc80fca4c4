#include "platform/Audio.h"

#include "core/Files.h"
#include "platform/Sdl.h"

#include <SDL_mixer.h>
#include <future>

namespace lapidary {
namespace {

/// The first two channels take turns at the ambience, and the rest are for sounds.
constexpr int loops = 2;
constexpr int voices = 32;
constexpr int voiceGroup = 1;
constexpr int fadeMs = 1500;

using Chunk = std::shared_ptr<Mix_Chunk>;

[[noreturn]] void failToDecode(const std::filesystem::path& path)
{
    throw Error(pathText(path) + ": cannot be played: " + Mix_GetError());
}

/// Makes a path that of an asset, or empty for none. Returns whether it was another.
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
            Mix_AllocateChannels(loops + voices);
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
        sounds.clear();
        if (open)
            Mix_CloseAudio();
    }

    SdlPart sdl{SDL_INIT_AUDIO};
    bool open;
    std::map<std::filesystem::path, Chunk> sounds;
    std::array<Chunk, loops> ambience;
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
    const auto [entry, isNew] = out->sounds.try_emplace(sound.path);
    if (isNew)
        entry->second = decode(sound.path);
    // With every voice in use, the oldest gives way.
    const int unused = Mix_GroupAvailable(voiceGroup);
    const int voice = unused >= 0 ? unused : Mix_GroupOldest(voiceGroup);
    if (!entry->second || voice < 0)
        return;
    Mix_HaltChannel(voice);
    const double loudness = 255 * std::pow(1 - bearing.distance / earshot, 3);
    const double side = sineCosine(bearing.angle).sine * std::min(bearing.distance / 4, 0.8);
    Mix_SetPanning(voice, static_cast<Uint8>(loudness * std::min(1.0, 1 - side)),
                   static_cast<Uint8>(loudness * std::min(1.0, 1 + side)));
    Mix_PlayChannel(voice, entry->second.get(), 0);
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

} // namespace lapidary
