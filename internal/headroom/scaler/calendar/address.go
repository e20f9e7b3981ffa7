package calendar

import (
	"errors"
	"net/netip"
	"slices"
	"syscall"
)

var errForbiddenAddress = errors.New("leads to a link-local address or a cloud's metadata service, which the scaler never contacts; give the calendar's public address")

var (
	// metadataServices are those of AWS, Google Cloud and Alibaba Cloud that are not at link-local addresses.
	metadataServices = []netip.Addr{netip.MustParseAddr("fd00:ec2::254"), netip.MustParseAddr("fd20:ce::254"), netip.MustParseAddr("100.100.100.200")}
	// nat64 holds the IPv6 addresses that a gateway translates to the IPv4 address in their last four bytes.
	nat64 = netip.MustParsePrefix("64:ff9b::/96")
)

// refuseLinkLocal is a net.Dialer's Control function. It runs before each connection, once the host's name has been
// resolved, so neither a redirect nor a DNS record gets around it.
func refuseLinkLocal(_, address string, _ syscall.RawConn) error {
	target, err := netip.ParseAddrPort(address)
	if err != nil {
		return errForbiddenAddress
	}
	ip := target.Addr().WithZone("").Unmap()
	if nat64.Contains(ip) {
		ip = netip.AddrFrom4([4]byte(ip.AsSlice()[12:]))
	}
	if ip.IsLinkLocalUnicast() || ip.IsLinkLocalMulticast() || slices.Contains(metadataServices, ip) {
		return errForbiddenAddress
	}
	return nil
}
