#include "platform/Audio.h"

#include "core/Files.h"
#include "platform/Sdl.h"

#include <SDL_mixer.h>

namespace lapidary {
namespace {

constexpr int voices = 32;

[[noreturn]] void failToDecode(const std::filesystem::path& path)
{
    throw Error(pathText(path) + ": cannot be played: " + Mix_GetError());
}

} // namespace

struct Audio::Device {
    Device() : open(sdl.works() && Mix_OpenAudio(MIX_DEFAULT_FREQUENCY, MIX_DEFAULT_FORMAT, 2, 1024) == 0)
    {
        if (open)
            Mix_AllocateChannels(voices);
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device()
    {
        music.reset();
        sounds.clear();
        if (open)
            Mix_CloseAudio();
    }

    SdlPart sdl{SDL_INIT_AUDIO};
    bool open;
    std::map<std::filesystem::path, std::shared_ptr<Mix_Chunk>> sounds;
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
    if (isNew) {
        entry->second.reset(Mix_LoadWAV(pathText(sound.path).c_str()), Mix_FreeChunk);
        if (!entry->second)
            failToDecode(sound.path);
    }
    // With every voice in use, the oldest gives way.
    const int unused = Mix_GroupAvailable(-1);
    const int voice = unused >= 0 ? unused : Mix_GroupOldest(-1);
    if (!entry->second || voice < 0)
        return;
    Mix_HaltChannel(voice);
    const double loudness = 255 * (1 - bearing.distance / earshot);
    const double side = sineCosine(bearing.angle).sine * std::min(bearing.distance / 4, 0.8);
    Mix_SetPanning(voice, static_cast<Uint8>(loudness * std::min(1.0, 1 - side)),
                   static_cast<Uint8>(loudness * std::min(1.0, 1 + side)));
    Mix_PlayChannel(voice, entry->second.get(), 0);
}

void Audio::setMusic(const Asset* music)
{
    const std::filesystem::path wanted = music ? music->path : std::filesystem::path();
    Device* out = std::exchange(m_music, wanted) != wanted ? device() : nullptr;
    if (!out)
        return;
    out->music.reset(music ? Mix_LoadMUS(pathText(wanted).c_str()) : nullptr);
    if (music && (!out->music || Mix_PlayMusic(out->music.get(), -1) != 0))
        failToDecode(wanted);
}

} // namespace lapidary
