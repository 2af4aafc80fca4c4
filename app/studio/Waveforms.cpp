#include "studio/Waveforms.h"

#include "core/Error.h"
#include "studio/Ffmpeg.h"

namespace lapidary {

Waveform readWaveform(const std::filesystem::path& file, double longest)
{
    constexpr auto slice = static_cast<std::size_t>(2 * sampleRate / Waveform::peaksPerSecond);
    const std::vector samples = decodeSound(file, longest);
    Waveform waveform{std::vector<std::uint8_t>((samples.size() + slice - 1) / slice)};
    for (std::size_t index = 0; index < samples.size(); ++index) {
        std::uint8_t& peak = waveform.peaks[index / slice];
        peak = std::max(peak, static_cast<std::uint8_t>(std::min(255, std::abs(samples[index]) >> 7)));
    }
    return waveform;
}

std::shared_ptr<const Waveform> Waveforms::of(const std::filesystem::path& file)
{
    std::error_code ignored;
    const auto [entry, isNew] = m_known.try_emplace({file, std::filesystem::last_write_time(file, ignored)});
    if (!isNew)
        return entry->second;
    m_reader.start([this, file, place = &entry->second] {
        try {
            const auto show = [this, place, waveform = std::make_shared<const Waveform>(readWaveform(file))] {
                *place = waveform;
                m_onRead();
            };
            QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
        } catch (const Error&) {
            return; // its bar stays plain, and playing it tells why
        }
    });
    return nullptr;
}

} // namespace lapidary
