#pragma once

#include "core/Entity.h"

#include <array>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace lapidary {

/// Mixes sound effects, each at its own pitch and loudness, which SDL's mixer cannot change as they play.
/// The audio thread calls `mixInto`, and another thread all else.
class VoiceMixer {
public:
    /// With every voice in use, a new one takes the place of the oldest that does not loop.
    static constexpr std::size_t mostVoices = 48;

    struct Voice {
        /// Interleaved, as the device has them, and what keeps them alive.
        std::span<const std::int16_t> samples = {};
        std::shared_ptr<const void> owner = {};
        /// Left and right.
        std::array<double, 2> gains{1, 1};
        double pitch = 1;
        bool loops = false;

        /// These are the caller's: what it knows the voice by, and how loud it is at the listener's place.
        std::string name = {};
        std::string key = {};
        Entity follows = {};
        double volume = 1;

        /// The seconds in which it fades out, once it is stopped. Negative until then.
        double fade = -1;
        /// How far it has played, in frames, and what is left of its loudness.
        double frame = 0;
        double level = 1;
    };

    VoiceMixer(int rate, int channels) : m_rate(rate), m_channels(static_cast<std::size_t>(channels)) {}

    void start(Voice voice);
    /// Calls `change` for each voice that still sounds.
    void forEach(const std::function<void(Voice&)>& change);
    void clear();
    void setVolume(double volume);
    /// Adds the next frames of all voices.
    void mixInto(std::span<std::int16_t> output);

private:
    [[nodiscard]] bool hasEnded(const Voice& voice) const;
    void mix(Voice& voice);

    int m_rate;
    std::size_t m_channels;
    std::mutex m_mutex;
    double m_volume = 1;
    std::vector<Voice> m_voices;
    std::vector<double> m_sum;
};

} // namespace lapidary
