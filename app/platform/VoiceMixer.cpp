#include "platform/VoiceMixer.h"

#include <algorithm>
#include <cmath>

namespace lapidary {

bool VoiceMixer::hasEnded(const Voice& voice) const
{
    const std::size_t frames = voice.samples.size() / m_channels;
    return voice.level <= 0 || voice.frame >= static_cast<double>(frames);
}

void VoiceMixer::start(Voice voice)
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_voices, [this](const Voice& other) { return hasEnded(other); });
    if (m_voices.size() >= mostVoices) {
        const auto oldest = std::ranges::find(m_voices, false, &Voice::loops);
        m_voices.erase(oldest == m_voices.end() ? m_voices.begin() : oldest);
    }
    m_voices.push_back(std::move(voice));
}

void VoiceMixer::forEach(const std::function<void(Voice&)>& change)
{
    const std::scoped_lock lock(m_mutex);
    for (Voice& voice : m_voices) {
        if (!hasEnded(voice))
            change(voice);
    }
}

void VoiceMixer::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_voices.clear();
}

void VoiceMixer::setVolume(double volume)
{
    const std::scoped_lock lock(m_mutex);
    m_volume = volume;
}

void VoiceMixer::mix(Voice& voice)
{
    // Even an immediate stop takes a moment, or it would click.
    constexpr double shortestFade = 0.005;
    const double fadeStep = voice.fade < 0 ? 0 : 1 / (std::max(voice.fade, shortestFade) * m_rate);
    const std::size_t frames = voice.samples.size() / m_channels;
    for (std::size_t at = 0; at + m_channels <= m_sum.size() && !hasEnded(voice); at += m_channels) {
        const auto here = static_cast<std::size_t>(voice.frame);
        const std::size_t next = here + 1 < frames ? here + 1 : (voice.loops ? 0 : here);
        const double share = voice.frame - static_cast<double>(here);
        for (std::size_t channel = 0; channel < m_channels; ++channel) {
            m_sum[at + channel] += voice.level * voice.gains[channel % 2] *
                                   (voice.samples[here * m_channels + channel] * (1 - share) +
                                    voice.samples[next * m_channels + channel] * share);
        }
        voice.level -= fadeStep;
        voice.frame += voice.pitch;
        if (voice.loops && voice.frame >= static_cast<double>(frames))
            voice.frame = std::fmod(voice.frame, static_cast<double>(frames));
    }
}

void VoiceMixer::mixInto(std::span<std::int16_t> output)
{
    const std::scoped_lock lock(m_mutex);
    m_sum.assign(output.size(), 0);
    for (Voice& voice : m_voices)
        mix(voice);
    for (std::size_t at = 0; at < output.size(); ++at)
        output[at] =
            static_cast<std::int16_t>(std::clamp(output[at] + m_sum[at] * m_volume, -32768.0, 32767.0));
}

} // namespace lapidary
