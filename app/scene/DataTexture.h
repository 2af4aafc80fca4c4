#pragma once

#include "scene/Bytes.h"
#include <QQuick3DTextureData>
#include <QSize>

namespace lapidary {

/// A texture of numbers that a shader looks up. It starts as one texel of zeros.
class DataTexture : public QQuick3DTextureData {
public:
    explicit DataTexture(Format format)
    {
        setFormat(format);
        set({1, 1}, QByteArray(16, 0));
    }

    void set(QSize size, const QByteArray& bytes)
    {
        setSize(size);
        setTextureData(bytes);
    }
};

} // namespace lapidary
