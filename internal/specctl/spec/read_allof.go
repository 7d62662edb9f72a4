package spec

import "slices"

// isMerged reports whether a component's allOf makes a new object, and is not just another name for a type.
func isMerged(n node) bool {
	parts := n.get("allOf").items()
	return len(parts) > 1 || len(parts) == 1 && len(parts[0].get("properties").entries()) > 0
}

// merge returns the properties and required names of an object and of all in its allOf. A later property takes
// the place of an earlier one with its name. within lists the components that are being merged.
func (r *reader) merge(n node, within []string) (properties []node, required []string) {
	if ref := n.get("$ref"); ref.exists() {
		if slices.Contains(within, ref.text()) {
			ref.failf("allOf includes itself")
			return nil, nil
		}
		return r.merge(r.target(ref), append(slices.Clip(within), ref.text()))
	}
	add := func(more []node) {
		for _, property := range more {
			i := slices.IndexFunc(properties, func(p node) bool { return p.key == property.key })
			if i < 0 {
				properties = append(properties, property)
			} else {
				properties[i] = property
			}
		}
	}
	for _, part := range n.get("allOf").items() {
		target := r.resolve(part)
		if kind := target.get("type").text(); kind != "" && kind != "object" || alternativesOf(target).exists() {
			part.failf("allOf can merge only objects; to extend a union, extend each of its variants")
			continue
		}
		inherited, names := r.merge(part, within)
		add(inherited)
		required = append(required, names...)
	}
	add(n.get("properties").entries())
	return properties, append(required, n.get("required").texts()...)
}
