import { useActionState, type ReactNode } from 'react';
import { Brand, Failure } from '../ui/parts.tsx';

interface SignInProps {
  signIn: (token: string, tenant: string) => Promise<void>;
  /** Why the last session ended. */
  reason: Error | undefined;
}

export function SignInPage({ signIn, reason }: SignInProps): ReactNode {
  const [error, submit, pending] = useActionState(
    (_last: Error | undefined, form: FormData) =>
      signIn((form.get('token') as string).trim(), (form.get('tenant') as string).trim()).then(
        () => undefined,
        (failure: Error) => failure,
      ),
    reason,
  );
  return (
    <main className="entrance stack">
      <title>Sign in · Slipway</title>
      <Brand />
      <form className="card stack" action={submit}>
        <h1>Sign in</h1>
        <label className="stack">
          Token
          <input name="token" type="password" autoComplete="off" required autoFocus />
        </label>
        <label className="stack">
          Tenant
          <input
            name="tenant"
            placeholder="Only if several trust your OIDC token"
            pattern="\s*[a-z0-9.\-]*\s*"
            title="Lower-case letters, digits, dashes and dots"
          />
        </label>
        <Failure error={error} />
        <button data-tone="busy" disabled={pending}>
          Sign in
        </button>
        <p className="muted">
          Use a tenant's token, as in <code>SLIPWAY_TOKEN</code>. It is kept only until this tab closes.
        </p>
      </form>
    </main>
  );
}

export function AdminPage({ signOut }: { signOut: () => void }): ReactNode {
  return (
    <main className="entrance stack">
      <title>Admin token · Slipway</title>
      <Brand />
      <div className="card stack">
        <h1>This is the admin token</h1>
        <p>
          It manages tenants, and cannot see their apps or deploys. Use it to make a tenant's token, and sign in with
          that:
        </p>
        <pre>slipway token create -t TENANT</pre>
        <button autoFocus onClick={signOut}>
          Use another token
        </button>
      </div>
    </main>
  );
}
