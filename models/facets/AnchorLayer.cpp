#include "facets/AnchorLayer.h"

#include "facets/WorldAnchor.h"

namespace lapidary {

AnchorLayer::~AnchorLayer()
{
    for (WorldAnchor* anchor : m_anchors) {
        if (anchor)
            anchor->m_layer = nullptr;
    }
}

void AnchorLayer::show(ViewFrame frame, double pixelRatio)
{
    m_frame = std::move(frame);
    m_pixelRatio = pixelRatio;
    std::erase(m_anchors, nullptr);
    // A handler of one may make or destroy others.
    for (std::size_t index = 0; index < m_anchors.size(); ++index) { // NOLINT(modernize-loop-convert)
        if (m_anchors[index])
            m_anchors[index]->place();
    }
}

} // namespace lapidary
