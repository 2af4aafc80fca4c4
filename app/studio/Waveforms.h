#pragma once

#include "authoring/document/Editor.h"
#include <QObject>
#include <QThreadPool>

namespace lapidary {

/// Decodes at most so many seconds of a sound. Throws Error.
[[nodiscard]] Waveform readWaveform(const std::filesystem::path& file, double longest = 600);

/// The waveforms that the editor has asked for, each read once on another thread.
class Waveforms : public QObject {
public:
    /// `onRead` is called when one more is there.
    explicit Waveforms(Callback onRead) : m_onRead(std::move(onRead)) { m_reader.setMaxThreadCount(1); }
    ~Waveforms() override { m_reader.clear(); }

    /// Null until it has been read, and for a file that cannot be.
    [[nodiscard]] std::shared_ptr<const Waveform> of(const std::filesystem::path& file);

private:
    Callback m_onRead;
    std::map<std::pair<std::filesystem::path, std::filesystem::file_time_type>,
             std::shared_ptr<const Waveform>>
        m_known;
    QThreadPool m_reader;
};

} // namespace lapidary
